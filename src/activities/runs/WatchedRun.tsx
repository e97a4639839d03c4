import type { ComponentChildren, JSX } from 'preact';
import { Clock, clockAt } from '@components/dice/Clock';
import { Dice, UnthrownDice } from '@components/dice/Dice';
import { isHit, kitOf } from '@lib/rules';
import type { Played } from './use-runs';
import { words } from './words';
import './watched-run.css';

/** How many earlier throws stay in sight. */
const TRAIL = 12;

interface Props {
  played: Played;
  meanShown?: boolean;
  /** The page's button. */
  children?: ComponentChildren;
}

function captionOf({ played, meanShown }: Props): [string, string] {
  const { shown, latest, findings } = played;
  const { whole, simulation } = findings;
  const need = simulation.experiment.first;
  const { watched } = words;
  if (latest) return whole ? watched.finished(latest) : watched.made(latest, need);
  if (shown.length > 0)
    return [watched.throwNumber(shown.length), whole ? watched.onItGoes : watched.stillNo(need)];
  const guess = whole ? watched.guess : watched.guessFor(need);
  return [watched.howMany, meanShown ? watched.beatTheMean : guess];
}

/** One run, throw by throw. */
export function WatchedRun(props: Props): JSX.Element {
  const { shown, findings } = props.played;
  const { whole } = findings;
  const { rules } = findings.simulation.experiment;
  const latest = shown.at(-1);
  const [headline, detail] = captionOf(props);

  return (
    <div
      class={`runs watched-run felt screen-only${whole ? ' whole' : ''}${kitOf(rules).length > 2 ? ' three' : ''}`}
    >
      {whole && (
        <Clock
          name={words.watched.clock}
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
      {props.children}
    </div>
  );
}
