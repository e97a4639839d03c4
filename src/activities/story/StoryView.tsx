import type { JSX } from 'preact';
import { Creature } from '@components/addition/Creature';
import { NumberSentence } from '@components/addition/NumberSentence';
import { PartsAndWhole } from '@components/addition/PartsAndWhole';
import { StoryPicture } from '@components/addition/StoryPicture';
import { DealtView } from '@components/sums/DealtView';
import type { DealtScene } from '@lib/dealing';
import { CASTS } from '@lib/stories';
import type { StoryBoard } from './story';
import './story.css';

function Told({ tableau, written }: StoryBoard): JSX.Element {
  const [first, second, total] = tableau.known;
  return (
    <>
      <StoryPicture tableau={tableau} />
      {written && (
        <div class="story-written">
          <PartsAndWhole known={tableau.known} />
          {written === 'sentence' && (
            <p class="stage-equation">
              <NumberSentence
                terms={[
                  { which: 0, value: first },
                  { which: 1, value: second },
                ]}
                total={total}
              />
            </p>
          )}
        </div>
      )}
    </>
  );
}

export function StoryView({ scene }: { scene: DealtScene<StoryBoard> }): JSX.Element {
  return (
    <DealtView scene={scene}>
      {scene.board ? (
        <Told {...scene.board} />
      ) : (
        <svg class="sum-picture" viewBox="-170 -70 340 130" aria-hidden="true">
          {CASTS.map((cast, at) => (
            <Creature key={cast} cast={cast} which={at === 1 ? 1 : 0} x={(at - 1) * 85} y={0} />
          ))}
        </svg>
      )}
    </DealtView>
  );
}
