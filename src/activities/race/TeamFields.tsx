import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Choice } from '@components/ui/Choice';
import { NameField } from '@components/ui/NameField';
import { seatsFor, type Seat } from '@lib/engine';
import { PLAYER_COUNTS } from '@lib/rules';
import { words } from './words';

interface Props {
  seats: readonly Seat[];
  onChange(seats: Seat[]): void;
}

export function TeamFields({ seats, onChange }: Props): JSX.Element {
  // Choosing too few teams by mistake must not lose the others' names.
  const typed = Object.assign(useRef<Seat[]>([]).current, seats);
  return (
    <>
      <Choice
        label={words.teams.all}
        options={PLAYER_COUNTS}
        value={seats.length}
        onChange={(count) =>
          onChange(seatsFor(count, 0).map((seat, index) => typed[index] ?? seat))
        }
      />
      <div class="team-fields">
        {seats.map((seat, index) => (
          <NameField
            key={index}
            label={words.settings.nameOf(index + 1)}
            name={seat.name}
            standIn={words.standIns[index]!}
            onChange={(name) =>
              onChange(seats.map((old) => (old === seat ? { ...seat, name } : old)))
            }
          />
        ))}
      </div>
    </>
  );
}
