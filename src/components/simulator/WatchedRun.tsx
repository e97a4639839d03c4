import type { JSX } from 'preact';
import { Clock, clockAt } from '@components/dice/Clock';
import { Dice, UnthrownDice } from '@components/dice/Dice';
import { isHit, kitOf } from '@lib/rules';
import { isWholeClock } from '@lib/monte-carlo';
import { isPlaying, MAX_RUNS } from '@lib/simulator';
import { aNumber, countOf } from '@lib/english';
import type { Runs } from './use-runs';
import './watched-run.css';

/** How many earlier throws stay in sight. */
const TRAIL = 12;

/** One run, throw by throw. */
export function WatchedRun({ runs, meanShown }: { runs: Runs; meanShown?: boolean }): JSX.Element {
  const { watched, simulation } = runs;
  const { experiment } = simulation;
  const { rules } = experiment;
  const whole = isWholeClock(experiment);
  const playing = isPlaying(watched);
  const shown = watched?.throws.slice(0, watched.shown) ?? [];
  const latest = shown.at(-1);
  const wanted = aNumber(experiment.first);
  const guess = whole ? 'Have a guess.' : `Have a guess for ${wanted}.`;
  const [headline, detail] = !latest
    ? ['How many throws?', meanShown ? 'Will it beat the mean?' : guess]
    : playing
      ? [`Throw ${shown.length}`, whole ? 'On it goes…' : `Still no ${experiment.first}…`]
      : [countOf(shown.length, 'throw'), whole ? 'to finish' : `to make ${wanted}`];

  return (
    <div
      class={`watched-run felt screen-only${whole ? ' whole' : ''}${kitOf(rules).length > 2 ? ' three' : ''}`}
    >
      {whole && (
        <Clock
          name="This run"
          {...clockAt(latest ? latest.place + latest.reading.gained.length : 1, rules)}
          justMade={latest?.reading.gained}
        />
      )}
      <div class="watched-dice">
        {latest ? (
          <Dice dice={latest.dice} rules={rules} counted={latest.reading.counted} />
        ) : (
          <UnthrownDice rules={rules} />
        )}
      </div>
      <p class="watched-words">
        <strong>{headline}</strong> {detail}
      </p>
      {!whole && (
        <div class="watched-trail" aria-hidden="true">
          {shown
            .filter(({ reading }) => !isHit(reading))
            .slice(-TRAIL)
            .map(({ dice }, place) => (
              <Dice key={place} dice={dice} rules={rules} decorative />
            ))}
        </div>
      )}
      <button
        type="button"
        class="button primary"
        aria-disabled={runs.busy || simulation.runs === MAX_RUNS}
        onClick={runs.watch}
      >
        {playing ? 'Skip to the end' : 'Watch one'}
      </button>
    </div>
  );
}
