import type { JSX } from 'preact';
import { Clock, clockAt } from '@components/dice/Clock';
import { Icon } from '@components/ui/Icon';
import type { Teams } from '@lib/classroom';
import { needOf } from '@lib/engine';
import { isOnWayBack } from '@lib/rules';
import { TeamName } from './TeamName';
import './race.css';

/** Beside a longer name, the number stands without the word "needs". */
const SHORT_NAME = 8;

export function TeamsView({ teams }: { teams: Teams }): JSX.Element {
  const { names, game, inPlay, counter, justMade } = teams;
  const hasClock = (seat: number): boolean => names.length <= 2 || seat === inPlay[0];
  const roomy = !game.rules.back && names.every(({ length }) => length <= SHORT_NAME);
  return (
    <ul class="teams felt" aria-label="Teams">
      {names.map((name, seat) => (
        <li
          key={seat}
          class={hasClock(seat) ? 'with-clock' : undefined}
          aria-current={inPlay.includes(seat) || undefined}
        >
          <TeamName name={name} among={names} />
          {hasClock(seat) ? (
            <Clock
              name={name}
              {...clockAt(game.places[seat]!, game.rules)}
              counter={counter}
              justMade={seat === inPlay[0] ? justMade : undefined}
            />
          ) : (
            <span class="team-need">
              <span class={roomy ? undefined : 'visually-hidden'}>needs </span>
              <strong>{needOf(game, seat)}</strong>
              {isOnWayBack(game.places[seat]!, game.rules) && (
                <span role="img" aria-label="on the way down">
                  <Icon name="down" />
                </span>
              )}
            </span>
          )}
        </li>
      ))}
    </ul>
  );
}
