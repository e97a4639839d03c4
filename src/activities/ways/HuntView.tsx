import type { JSX } from 'preact';
import { Dice } from '@components/dice/Dice';
import { Equation } from '@components/dice/Equation';
import { ThrowGrid, type Cell } from '@components/dice/ThrowGrid';
import type { ViewProps } from '@components/stage/staged';
import { isAmong } from '@lib/hunt';
import { STANDARD_KIT, STANDARD_RULES, throwsWith, type AnyThrow } from '@lib/rules';
import { KITS } from '@lib/sums';
import { nameThrow } from '@lib/text';
import type { HuntScene } from './activity';
import { guessThrow, huntStep, type Hunt } from './hunt';
import { words } from './words';
import './hunt.css';

export function HuntView({ scene, state, onChange }: ViewProps<Hunt, HuntScene>): JSX.Element {
  const { faces, found } = huntStep(state);
  const kit = KITS[faces];
  const throws = throwsWith(kit).length;
  const many = kit !== STANDARD_KIT;
  const describe = (dice: AnyThrow): Cell =>
    isAmong(found, dice)
      ? { name: words.found(nameThrow(dice)), tone: 'total', mark: 'tick' }
      : { name: nameThrow(dice), tone: 'plain' };

  return (
    <>
      <div class={many ? 'hunt-grid many' : 'hunt-grid'}>
        <ThrowGrid
          label={words.grid(throws)}
          rules={{ dice: kit }}
          describe={describe}
          selected={state.stray}
          onChoose={(dice) => onChange(guessThrow(state, dice))}
        />
      </div>
      <div class="hunt-notes">
        <h2>{scene.headline}</h2>
        <p class="stage-context">{scene.context}</p>
        <p class="hunt-count" role="status">
          {scene.line}
        </p>
        <ul class={many ? 'many' : undefined} aria-label={words.waysFound} aria-live="polite">
          {found.map((dice) => (
            <li key={dice.join()}>
              {!many && <Dice dice={dice} rules={STANDARD_RULES} decorative />}
              <Equation dice={dice} />
            </li>
          ))}
        </ul>
        <p class="stage-line" aria-live="polite">
          {scene.reply}
        </p>
      </div>
    </>
  );
}
