import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Which } from '@components/dice/Die';
import { Equation } from '@components/dice/Equation';
import { useTimeout } from '@components/ui/use-timeout';
import { addendsOf, type Picture, type Scene } from '@lib/classroom';
import type { Face } from '@lib/rules';
import { CountingDie } from './CountingDie';
import { NumberLine } from './NumberLine';
import { PartWhole } from './PartWhole';
import { PipRow } from './PipRow';
import type { Addend } from './picture';
import { TenFrames } from './TenFrames';
import { useCounting } from './use-counting';
import { Announcement, Headline } from './Words';
import './sum-stage.css';

const FLASH_TIME = 1600;

interface Props {
  scene: Scene;
  picture: Picture;
  swapped: boolean;
  /** The next throw is of one die. */
  oneDie: boolean;
  /** The dice show only briefly until the answer. */
  flash: boolean;
}

/** A sum: its dice, its number sentence, and a picture of it. */
export function SumStage({ scene, picture, swapped, oneDie, flash }: Props): JSX.Element {
  const { sum, answered = false, move } = scene;
  const identity = `${scene.throwNumber} ${sum?.kind} ${sum?.dice.join()}`;
  const counting = useCounting(`${identity} ${swapped}`);

  const flashing = flash && sum !== undefined && !answered;
  const [flashes, setFlashes] = useState(0);
  const [covered, setCovered] = useState(false);
  useEffect(() => setCovered(false), [flashing, identity, flashes]);
  useTimeout(() => setCovered(true), flashing ? FLASH_TIME : undefined, [identity, flashes]);

  const missing = sum?.kind === 'missing' && !answered;
  const inOrder: Addend[] = (sum ? addendsOf(sum) : oneDie ? [0] : [0, 0]).map((value, which) => ({
    value,
    which: which as Which,
    unknown: !sum || (missing && which === 1),
  }));
  const addends = swapped ? inOrder.toReversed() : inOrder;
  const faceOf = ({ value, unknown }: Addend): Face | undefined =>
    unknown || (flashing && covered) ? undefined : (value as Face);
  const seen = addends.map((addend) => faceOf(addend) ?? 'hidden').join(' and ');
  const drawn = { addends, answered, missing: sum?.kind === 'missing' };

  return (
    // Before a flash, the dice wait exactly where they will be shown.
    <div class={sum || flash ? 'sum-stage' : 'sum-stage waiting'}>
      <Headline text={scene.headline} />
      <p class="stage-context">{scene.context}</p>
      <Announcement scene={scene} dice={sum && !flashing ? seen : undefined} />
      <div
        key={identity}
        class={sum ? 'dice tumbling' : 'dice'}
        role="group"
        aria-label={sum ? `Dice: ${seen}` : 'Dice, not yet thrown'}
      >
        {addends.map((addend) => (
          <CountingDie
            key={addend.which}
            which={addend.which}
            face={faceOf(addend)}
            lit={move?.reading.counted[addend.which]}
            counting={counting}
          />
        ))}
      </div>
      <p class="stage-equation">
        {sum && !flashing && addends.length === 2 && (
          <Equation
            dice={sum.dice}
            swapped={swapped}
            unknown={answered ? undefined : missing ? 'second' : 'total'}
          />
        )}
        {sum && answered && addends.length === 1 && <span class="equation">{sum.dice[0]}</span>}
      </p>
      <div class="stage-picture">
        {!sum && <p class="stage-tip">The green button, Space or a clicker moves on a step.</p>}
        {flashing && (
          <button type="button" class="button" onClick={() => setFlashes(flashes + 1)}>
            Flash again
          </button>
        )}
        {sum && !flashing && (
          <>
            {picture === 'pips' && <PipRow {...drawn} counting={counting} />}
            {picture === 'frames' && <TenFrames key={identity} {...drawn} />}
            {picture === 'line' && <NumberLine {...drawn} />}
            {picture === 'parts' && <PartWhole {...drawn} />}
          </>
        )}
      </div>
      <p class="stage-line">{scene.line}</p>
    </div>
  );
}
