import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Icon } from '@components/ui/Icon';
import { NameField } from '@components/ui/NameField';
import { Switch } from '@components/ui/Switch';
import { MAX_NAME_LENGTH, SEAT_KINDS, type Seat, type Settings } from '@lib/engine';
import { isDisguised, readsOwnDice, standInNames, words } from '@lib/game';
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
      <legend class="field-label">{words.seats.title}</legend>
      {seats.map((seat, index) => (
        <div key={index} class="seat-row" role="group" aria-label={words.seats.seat(index + 1)}>
          <NameField
            label={words.seats.name(index + 1)}
            name={seat.name}
            standIn={standIns[index]!}
            onChange={(name) => change(index, { name })}
          />
          <select
            aria-label={words.seats.kind(index + 1)}
            value={seat.kind}
            onChange={(event) => change(index, { kind: event.currentTarget.value as Seat['kind'] })}
          >
            {SEAT_KINDS.map((kind) => (
              <option key={kind} value={kind}>
                {words.seats.kinds[kind]}
              </option>
            ))}
          </select>
          <button
            type="button"
            class="button"
            aria-label={words.seats.remove(index + 1)}
            disabled={seats.length === LIMITS.players.min}
            onClick={() => remove(index)}
          >
            <Icon name="minus" />
          </button>
          {seat.kind === 'person' && (
            <Switch
              label={words.seats.reads}
              on={readsOwnDice(seat)}
              onChange={(reads) => change(index, { reads })}
            />
          )}
          {isDisguised(seat) && <p class="note">{words.seats.namedComputer}</p>}
        </div>
      ))}
      {seats.length === 1 && company?.slice(1).some(({ name }) => name) && (
        <p class="note">{words.seats.kept}</p>
      )}
      <div class="button-row">
        <button
          ref={addButton}
          type="button"
          class="button"
          aria-disabled={full}
          onClick={() => full || onAdd()}
        >
          <Icon name="plus" /> {words.seats.add}
        </button>
        <span class="note">{words.seats.limits(LIMITS.players.max, MAX_NAME_LENGTH)}</span>
      </div>
    </fieldset>
  );
}
