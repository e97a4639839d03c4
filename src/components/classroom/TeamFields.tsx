import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Choice } from '@components/ui/Choice';
import { NameField } from '@components/ui/NameField';
import { TEAM_STAND_INS } from '@lib/classroom';
import { seatsFor, type Seat } from '@lib/engine';
import { PLAYER_COUNTS } from '@lib/rules';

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
        label="Teams"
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
            label={`Name of team ${index + 1}`}
            name={seat.name}
            standIn={TEAM_STAND_INS[index]!}
            onChange={(name) =>
              onChange(seats.map((old) => (old === seat ? { ...seat, name } : old)))
            }
          />
        ))}
      </div>
    </>
  );
}
