import type { JSX } from 'preact';
import { Dice } from '@components/dice/Dice';
import { Equation } from '@components/dice/Equation';
import { ThrowGrid, type Cell } from '@components/dice/ThrowGrid';
import { isFound, type HuntBoard, type Scene } from '@lib/classroom';
import type { Throw } from '@lib/rules';
import { nameThrow } from '@lib/text';
import './hunt.css';

interface Props {
  scene: Scene;
  board: HuntBoard;
  onChoose(dice: Throw): void;
}

export function HuntView({ scene, board: { found, stray }, onChoose }: Props): JSX.Element {
  const describe = (dice: Throw): Cell =>
    isFound(found, dice)
      ? { name: `${nameThrow(dice)}: found`, tone: 'total', mark: 'tick' }
      : { name: nameThrow(dice), tone: 'plain' };

  return (
    <>
      <div class="hunt-grid">
        <ThrowGrid
          label="The 36 throws"
          describe={describe}
          selected={stray?.dice}
          onChoose={onChoose}
        />
      </div>
      <div class="hunt-notes">
        <h2>{scene.headline}</h2>
        <p class="hunt-count" role="status">
          {scene.line}
        </p>
        <ul aria-label="Ways found" aria-live="polite">
          {found.map((dice) => (
            <li key={dice.join()}>
              <Dice dice={dice} decorative /> <Equation dice={dice} />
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
