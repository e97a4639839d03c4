import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { NumberSentence } from '@components/addition/NumberSentence';
import { SumPicture } from '@components/addition/SumPicture';
import { hasNumerals } from '@components/dice/Die';
import { Run } from '@components/dice/Run';
import { Headline } from '@components/stage/Headline';
import { useTimeout } from '@components/ui/use-timeout';
import type { RuleSet } from '@lib/rules';
import { FLASH_TIME, sumWords as words, type ShownDie, type SumScene } from '@lib/sums';
import { Announcement } from './Announcement';
import { CountingDie } from './CountingDie';
import { CountNext } from './CountNext';
import { useCounting } from './use-counting';
import './sum.css';

interface Props {
  scene: SumScene;
  /** In a game: its rules, and who threw. */
  rules?: RuleSet;
  thrower?: string;
}

/** A sum: its dice, its number sentence, and a picture of it. */
export function SumView({ scene, rules, thrower }: Props): JSX.Element {
  const { board } = scene;
  const { throwId, step, solid, flash, run } = board;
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
  const seen = words.seen.values(dice.map(({ value }) => value));
  const drawn = flashing ? undefined : step;

  return (
    // Before a flash, the dice wait exactly where they will be shown.
    <div class={`sum-stage of-${dice.length}${step || flash ? '' : ' waiting'}`}>
      <Headline text={scene.headline} />
      <p class="stage-context">{scene.context}</p>
      {scene.note && <p class="stage-context stage-note">{scene.note}</p>}
      <Announcement scene={scene} before={[thrower, drawn && seen]} />
      <div
        key={throwId}
        class={step ? 'dice tumbling' : 'dice'}
        role="group"
        aria-label={step ? words.seen.thrown(seen) : words.seen.unthrown}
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
        {!step && <p class="stage-tip">{words.tip}</p>}
        {flashing && (
          <button type="button" class="button" onClick={() => setFlashes(flashes + 1)}>
            {words.flashAgain}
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
