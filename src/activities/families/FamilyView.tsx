import type { JSX } from 'preact';
import { PartsAndWhole } from '@components/addition/PartsAndWhole';
import { Die, DIE_CLASSES } from '@components/dice/Die';
import { DealtView } from '@components/sums/DealtView';
import { piecesOf, type RelatedFact } from '@lib/addition';
import type { DealtScene } from '@lib/dealing';
import { numbersFrom } from '@lib/rules';
import type { FamilyBoard } from './families';
import './families.css';

function Written({ sentence }: { sentence: RelatedFact }): JSX.Element {
  return (
    <span class="equation">
      {piecesOf(sentence).map((piece, at) => {
        if (typeof piece === 'string') return ` ${piece} `;
        const { which, value } = piece;
        const look = value === undefined ? 'unknown' : DIE_CLASSES[which!];
        return (
          <span key={at} class={look}>
            {value ?? '?'}
          </span>
        );
      })}
    </span>
  );
}

export function FamilyView({ scene }: { scene: DealtScene<FamilyBoard> }): JSX.Element {
  const { known = [], sentences = [], size = 0 } = scene.board ?? {};
  return (
    <DealtView scene={scene}>
      <div class="family-parts">
        <div class="family-picture">
          {scene.board && <PartsAndWhole known={known} />}
          <div class="dice" aria-hidden="true">
            <Die which={0} face={known[0]} />
            <Die which={1} face={known[1]} />
          </div>
        </div>
        {scene.board && (
          <div class="family-sentences">
            {/* Four lines for a double too, so that their number tells nothing. */}
            {numbersFrom(0, 3).map((at) => (
              <p key={at} class={at >= size && sentences.length === size ? 'spare' : undefined}>
                {sentences[at] && <Written sentence={sentences[at]} />}
              </p>
            ))}
          </div>
        )}
      </div>
    </DealtView>
  );
}
