import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { NumberSentence } from '@components/addition/NumberSentence';
import { SumPicture } from '@components/addition/SumPicture';
import { hasNumerals } from '@components/dice/Die';
import { Run } from '@components/dice/Run';
import { Headline } from '@components/stage/Headline';
import { useTimeout } from '@components/ui/use-timeout';
import type { Scene, ShownDie, SumBoard } from '@lib/classroom';
import { listOf } from '@lib/language';
import { Announcement } from './Announcement';
import { CountingDie } from './CountingDie';
import { CountNext } from './CountNext';
import { useCounting } from './use-counting';
import './sum.css';

const FLASH_TIME = 1600;

/** A sum: its dice, its number sentence, and a picture of it. */
export function SumView({ scene, board }: { scene: Scene; board: SumBoard }): JSX.Element {
  const { throwId, step, solid, flash, run } = board;
  const rules = scene.teams?.game.rules;
  const counting = useCounting(
    `${throwId} ${board.dice[0]!.which} ${solid}`,
    board.dice.find(({ which }) => which === solid)?.value,
  );

  const flashing = !!flash && !!step;
  const [flashes, setFlashes] = useState(0);
  const [flashed, setFlashed] = useState(false);
  useEffect(() => setFlashed(false), [flashing, throwId, flashes]);
  useTimeout(() => setFlashed(true), flashing ? FLASH_TIME : undefined, [throwId, flashes]);

  const dice: readonly ShownDie[] =
    flashing && flashed ? board.dice.map(({ which }) => ({ which })) : board.dice;
  const seen = listOf(dice.map(({ value }) => value ?? 'hidden'));
  const drawn = flashing ? undefined : step;

  return (
    // Before a flash, the dice wait exactly where they will be shown.
    <div class={`sum-stage of-${dice.length}${step || flash ? '' : ' waiting'}`}>
      <Headline text={scene.headline} />
      <p class="stage-context">{scene.context}</p>
      {scene.note && <p class="stage-context stage-note">{scene.note}</p>}
      <Announcement scene={scene} dice={drawn && seen} />
      <div
        key={throwId}
        class={step ? 'dice tumbling' : 'dice'}
        role="group"
        aria-label={step ? `Dice: ${seen}` : 'Dice, not yet thrown'}
      >
        {dice.map((die) => (
          <CountingDie
            key={die.which}
            die={hasNumerals(rules?.dice?.[die.which]) ? { ...die, numeral: true } : die}
            counting={counting}
          />
        ))}
      </div>
      <p class="stage-equation">
        {drawn && drawn.terms.length > 1 && (
          <NumberSentence terms={drawn.terms} total={drawn.total} />
        )}
        {drawn?.terms.length === 1 && <span class="equation">{drawn.total}</span>}
      </p>
      <div class="stage-picture">
        {!step && <p class="stage-tip">The green button, Space or a clicker moves on a step.</p>}
        {flashing && (
          <button type="button" class="button" onClick={() => setFlashes(flashes + 1)}>
            Flash again
          </button>
        )}
        {drawn && (
          <>
            {run && rules ? (
              <Run {...run} rules={rules} />
            ) : (
              <SumPicture key={throwId} step={drawn} solid={solid} numberOf={counting.numberOf} />
            )}
            {drawn.figure.picture === 'pips' && !drawn.answered && (
              <CountNext groups={drawn.figure.groups} solid={solid} counting={counting} />
            )}
          </>
        )}
      </div>
      <p class="stage-line">{scene.line}</p>
    </div>
  );
}
