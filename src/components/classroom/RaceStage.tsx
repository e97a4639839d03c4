import type { ComponentChildren, JSX } from 'preact';
import { Clock } from '@components/dice/Clock';
import { Bar } from '@components/ui/Bar';
import { revealedThrows, teamNames, viewRace, type Race, type Scene } from '@lib/classroom';
import { Tally } from './Tally';
import { Announcement, Headline } from './Words';
import './race-stage.css';

interface Props {
  race: Race;
  scene: Scene;
  showsTally: boolean;
  onRaceAgain(): void;
  /** The sum on the table. */
  children: ComponentChildren;
}

export function RaceStage({ race, scene, showsTally, onRaceAgain, children }: Props): JSX.Element {
  const { shown, thrown, over } = viewRace(race);
  const { needs, rules, ending } = shown;
  const names = teamNames(race.settings);
  const winners = over ? ending!.winners : undefined;
  const inPlay = winners ?? [thrown?.seat ?? shown.seat];
  const hasClock = (seat: number): boolean => names.length <= 2 || seat === inPlay[0];

  const result = (
    <div class="race-result">
      <Headline text={scene.headline} />
      <Announcement scene={scene} />
      <p class="stage-context">Numbers crossed off</p>
      <ul>
        {names.map((name, seat) => (
          <li key={seat} class={winners?.includes(seat) ? 'winner' : undefined}>
            <span class="team-name">{name}</span>
            <Bar
              share={(needs[seat]! - 1) / Math.max(...needs.map((need) => need - 1), 1)}
              strong={winners?.includes(seat)}
            />
            <span>{needs[seat]! - 1}</span>
          </li>
        ))}
      </ul>
      <button type="button" class="button" onClick={onRaceAgain}>
        Race again
      </button>
    </div>
  );

  return (
    <>
      {showsTally ? <Tally throws={revealedThrows(race)} /> : over ? result : children}
      <ul class="teams felt" aria-label="Teams">
        {names.map((name, seat) => (
          <li
            key={seat}
            class={hasClock(seat) ? 'with-clock' : undefined}
            aria-current={inPlay.includes(seat) || undefined}
          >
            <span class="team-name" dir="auto">
              {name}
            </span>
            {hasClock(seat) ? (
              <Clock
                name={name}
                need={needs[seat]!}
                goal={rules.goal}
                counter={race.settings.counter}
                justMade={scene.move?.seat === seat ? scene.move.reading.gained : undefined}
              />
            ) : (
              <span class="team-need">
                needs <strong>{needs[seat]}</strong>
              </span>
            )}
          </li>
        ))}
      </ul>
    </>
  );
}
