import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Dice } from '@components/dice/Dice';
import { Equation } from '@components/dice/Equation';
import { ThrowGrid, type Cell } from '@components/dice/ThrowGrid';
import { Icon } from '@components/ui/Icon';
import { findThrow, huntStep, isFound, type Hunt, type Scene } from '@lib/classroom';
import { totalOf, type Throw } from '@lib/rules';
import { nameThrow, numberSentence } from '@lib/text';
import './hunt-stage.css';

interface Props {
  hunt: Hunt;
  scene: Scene;
  onChange(hunt: Hunt): void;
}

export function HuntStage({ hunt, scene, onChange }: Props): JSX.Element {
  const step = huntStep(hunt);
  // A guess that found nothing new is answered until the hunt moves on.
  const [guess, setGuess] = useState<{ dice: Throw; during: Hunt }>();
  const stray = guess?.during === hunt ? guess.dice : undefined;

  const choose = (dice: Throw): void => {
    const next = findThrow(hunt, dice);
    if (next) onChange(next);
    else setGuess({ dice, during: hunt });
  };
  const describe = (dice: Throw): Cell =>
    isFound(step, dice)
      ? { name: `${nameThrow(dice)}: found`, tone: 'total', caption: <Icon name="tick" /> }
      : { name: nameThrow(dice), tone: 'plain' };
  const reply = (dice: Throw): string =>
    totalOf(dice) === step.total
      ? 'We have that one already.'
      : `${numberSentence(dice)}. Look for a ${totalOf(dice) < step.total ? 'bigger' : 'smaller'} total.`;

  return (
    <>
      <div class="hunt-grid">
        <ThrowGrid label="The 36 throws" describe={describe} selected={stray} onChoose={choose} />
      </div>
      <div class="hunt-notes">
        <h2>{scene.headline}</h2>
        <p class="hunt-count" role="status">
          {scene.line}
        </p>
        <ul aria-label="Ways found" aria-live="polite">
          {step.found.map((dice) => (
            <li key={dice.join()}>
              <Dice dice={dice} decorative /> <Equation dice={dice} />
            </li>
          ))}
        </ul>
        <p class="stage-line" aria-live="polite">
          {stray && reply(stray)}
        </p>
      </div>
    </>
  );
}
