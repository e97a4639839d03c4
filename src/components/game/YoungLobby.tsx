import type { JSX } from 'preact';
import { Token } from '@components/dice/Token';
import { Icon } from '@components/ui/Icon';
import { NameField } from '@components/ui/NameField';
import type { Settings } from '@lib/engine';
import { changeSeat, nextToken, standInNames, words } from '@lib/game';

interface Props {
  settings: Settings;
  onChange(settings: Settings): void;
}

/** Takes the clock's place until the first throw. A tap on an animal brings the next. */
export function YoungLobby({ settings, onChange }: Props): JSX.Element {
  const { seats, rules } = settings;
  const standIns = standInNames(seats);
  return (
    <div class={`lobby of-${seats.length}`}>
      <h2>{words.young.whoPlays(rules.goal)}</h2>
      <ul>
        {seats.map((seat, index) => (
          <li key={index}>
            {seat.kind === 'computer' ? (
              <>
                <span class="counter-disc">
                  <Token seat={seat} />
                </span>
                <p>{standIns[index]}</p>
              </>
            ) : (
              <>
                <button
                  type="button"
                  class="counter-disc"
                  aria-label={words.young.changeAnimal(index + 1)}
                  onClick={() => onChange(nextToken(settings, index))}
                >
                  <Token key={seat.token} seat={seat} />
                  <Icon name="again" />
                </button>
                <NameField
                  label={words.seats.name(index + 1)}
                  name={seat.name}
                  standIn={standIns[index]!}
                  onChange={(name) => onChange(changeSeat(settings, index, { name }))}
                />
              </>
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}
