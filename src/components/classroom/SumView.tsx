import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Equation } from '@components/dice/Equation';
import { Headline } from '@components/stage/Headline';
import { useTimeout } from '@components/ui/use-timeout';
import type { Addend, Scene, SumBoard } from '@lib/classroom';
import type { Face } from '@lib/rules';
import { Announcement } from './Announcement';
import { CountingDie } from './CountingDie';
import { NumberLine } from './NumberLine';
import { PartWhole } from './PartWhole';
import { PipRow } from './PipRow';
import { TenFrames } from './TenFrames';
import { useCounting } from './use-counting';
import './sum.css';

const FLASH_TIME = 1600;

/** A sum: its dice, its number sentence, and a picture of it. */
export function SumView({ scene, board }: { scene: Scene; board: SumBoard }): JSX.Element {
  const { throwId, addends, answered, missing, picture, flash } = board;
  const swapped = addends[0]!.which === 1;
  const counting = useCounting(`${throwId} ${swapped}`);

  const flashing = !!flash && !!throwId && !answered;
  const [flashes, setFlashes] = useState(0);
  const [covered, setCovered] = useState(false);
  useEffect(() => setCovered(false), [flashing, throwId, flashes]);
  useTimeout(() => setCovered(true), flashing ? FLASH_TIME : undefined, [throwId, flashes]);

  const faceOf = ({ value, unknown }: Addend): Face | undefined =>
    unknown || (flashing && covered) ? undefined : (value as Face);
  const seen = addends.map((addend) => faceOf(addend) ?? 'hidden').join(' and ');
  const drawn = { addends, answered, missing };
  const valueOf = (die: number): Face => addends.find(({ which }) => which === die)!.value as Face;

  return (
    // Before a flash, the dice wait exactly where they will be shown.
    <div class={throwId || flash ? 'sum-stage' : 'sum-stage waiting'}>
      <Headline text={scene.headline} />
      <p class="stage-context">{scene.context}</p>
      {scene.note && <p class="stage-context stage-note">{scene.note}</p>}
      <Announcement scene={scene} dice={throwId && !flashing ? seen : undefined} />
      <div
        key={throwId}
        class={throwId ? 'dice tumbling' : 'dice'}
        role="group"
        aria-label={throwId ? `Dice: ${seen}` : 'Dice, not yet thrown'}
      >
        {addends.map((addend) => (
          <CountingDie
            key={addend.which}
            which={addend.which}
            face={faceOf(addend)}
            lit={scene.teams?.move?.reading.counted[addend.which]}
            counting={counting}
          />
        ))}
      </div>
      <p class="stage-equation">
        {throwId && !flashing && addends.length === 2 && (
          <Equation
            dice={[valueOf(0), valueOf(1)]}
            swapped={swapped}
            unknown={answered ? undefined : missing ? 'second' : 'total'}
          />
        )}
        {throwId && answered && addends.length === 1 && <span class="equation">{valueOf(0)}</span>}
      </p>
      <div class="stage-picture">
        {!throwId && <p class="stage-tip">The green button, Space or a clicker moves on a step.</p>}
        {flashing && (
          <button type="button" class="button" onClick={() => setFlashes(flashes + 1)}>
            Flash again
          </button>
        )}
        {throwId && !flashing && (
          <>
            {picture === 'pips' && <PipRow {...drawn} counting={counting} />}
            {picture === 'frames' && <TenFrames key={throwId} {...drawn} />}
            {picture === 'line' && <NumberLine {...drawn} />}
            {picture === 'parts' && <PartWhole {...drawn} />}
          </>
        )}
      </div>
      <p class="stage-line">{scene.line}</p>
    </div>
  );
}
