import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Icon } from '@components/ui/Icon';
import { NameField } from '@components/ui/NameField';
import { Switch } from '@components/ui/Switch';
import { MAX_NAME_LENGTH, standInNames, type Seat, type Settings } from '@lib/engine';
import { isDisguised, readsOwnDice } from '@lib/game';
import { LIMITS } from '@lib/rules';

interface Props {
  settings: Settings;
  onChange(seats: readonly Seat[]): void;
  onAdd(): void;
  onRemove(seat: number): void;
}

export function SeatFields({ settings, onChange, onAdd, onRemove }: Props): JSX.Element {
  const { seats, company } = settings;
  const addButton = useRef<HTMLButtonElement>(null);
  const standIns = standInNames(seats);
  const full = seats.length === LIMITS.players.max;
  const change = (index: number, part: Partial<Seat>): void =>
    onChange(seats.map((seat, each) => (each === index ? { ...seat, ...part } : seat)));
  const remove = (index: number): void => {
    onRemove(index);
    addButton.current!.focus();
  };

  return (
    <fieldset class="seat-fields">
      <legend class="field-label">Players</legend>
      {seats.map((seat, index) => (
        <div key={index} class="seat-row" role="group" aria-label={`Seat ${index + 1}`}>
          <NameField
            label={`Name of player ${index + 1}`}
            name={seat.name}
            standIn={standIns[index]!}
            onChange={(name) => change(index, { name })}
          />
          <select
            aria-label={`Player ${index + 1} is a`}
            value={seat.kind}
            onChange={(event) => change(index, { kind: event.currentTarget.value as Seat['kind'] })}
          >
            <option value="person">Person</option>
            <option value="computer">Computer</option>
          </select>
          <button
            type="button"
            class="button"
            aria-label={`Remove player ${index + 1}`}
            disabled={seats.length === LIMITS.players.min}
            onClick={() => remove(index)}
          >
            <Icon name="minus" />
          </button>
          {seat.kind === 'person' && (
            <Switch
              label="I’ll read the dice"
              on={readsOwnDice(seat)}
              onChange={(reads) => change(index, { reads })}
            />
          )}
          {isDisguised(seat) && (
            <p class="note">
              The screen will throw for this computer. Choose Person if they are at the table.
            </p>
          )}
        </div>
      ))}
      {seats.length === 1 && company?.slice(1).some(({ name }) => name) && (
        <p class="note">
          The other players are kept. Choose another game above to bring them back.
        </p>
      )}
      <div class="button-row">
        <button
          ref={addButton}
          type="button"
          class="button"
          aria-disabled={full}
          onClick={() => full || onAdd()}
        >
          <Icon name="plus" /> Add a player
        </button>
        <span class="note">
          Up to {LIMITS.players.max}, with names of up to {MAX_NAME_LENGTH} characters.
        </span>
      </div>
    </fieldset>
  );
}
