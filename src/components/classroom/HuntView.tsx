import type { JSX } from 'preact';
import { Dice } from '@components/dice/Dice';
import { Equation } from '@components/dice/Equation';
import { ThrowGrid, type Cell } from '@components/dice/ThrowGrid';
import { isFound, type HuntBoard, type Scene } from '@lib/classroom';
import { STANDARD_KIT, STANDARD_RULES, throwsWith, type AnyThrow } from '@lib/rules';
import { nameThrow } from '@lib/text';
import './hunt.css';

interface Props {
  scene: Scene;
  board: HuntBoard;
  onChoose(dice: AnyThrow): void;
}

export function HuntView({ scene, board: { kit, found, stray }, onChoose }: Props): JSX.Element {
  const throws = throwsWith(kit).length;
  const many = kit !== STANDARD_KIT;
  const describe = (dice: AnyThrow): Cell =>
    isFound(found, dice)
      ? { name: `${nameThrow(dice)}: found`, tone: 'total', mark: 'tick' }
      : { name: nameThrow(dice), tone: 'plain' };

  return (
    <>
      <div class={many ? 'hunt-grid many' : 'hunt-grid'}>
        <ThrowGrid
          label={`The ${throws} throws`}
          rules={{ dice: kit }}
          describe={describe}
          selected={stray?.dice}
          onChoose={onChoose}
        />
      </div>
      <div class="hunt-notes">
        <h2>{scene.headline}</h2>
        <p class="stage-context">{scene.context}</p>
        <p class="hunt-count" role="status">
          {scene.line}
        </p>
        <ul class={many ? 'many' : undefined} aria-label="Ways found" aria-live="polite">
          {found.map((dice) => (
            <li key={dice.join()}>
              {!many && <Dice dice={dice} rules={STANDARD_RULES} decorative />}
              <Equation dice={dice} />
            </li>
          ))}
        </ul>
        <p class="stage-line" aria-live="polite">
          {stray?.reply}
        </p>
      </div>
    </>
  );
}
