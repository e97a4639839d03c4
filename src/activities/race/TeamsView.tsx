import type { JSX } from 'preact';
import { Clock, clockAt } from '@components/dice/Clock';
import { Icon } from '@components/ui/Icon';
import { needOf } from '@lib/engine';
import { isOnWayBack } from '@lib/rules';
import type { Teams } from './race-scene';
import { TeamName } from './TeamName';
import { words } from './words';
import './race.css';

/** Beside a longer name, the number stands without the word "needs". */
const SHORT_NAME = 8;

export function TeamsView({ teams }: { teams: Teams }): JSX.Element {
  const { names, game, inPlay, counter, justMade } = teams;
  const hasClock = (seat: number): boolean => names.length <= 2 || seat === inPlay[0];
  const roomy = !game.rules.back && names.every(({ length }) => length <= SHORT_NAME);
  return (
    <ul class="teams felt" aria-label={words.teams.all}>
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
              hands
              justMade={seat === inPlay[0] ? justMade : undefined}
            />
          ) : (
            <span class="team-need">
              <span class={roomy ? undefined : 'visually-hidden'}>{words.teams.needs} </span>
              <strong>{needOf(game, seat)}</strong>
              {isOnWayBack(game.places[seat]!, game.rules) && (
                <span role="img" aria-label={words.teams.down}>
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
