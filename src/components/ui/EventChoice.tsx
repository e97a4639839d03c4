import type { JSX } from 'preact';
import { eventWords, eventOf, valueOf, valuesFor } from '@lib/events';
import { EVENT_KINDS, type EventKind, type ThrowEvent } from '@lib/probability';
import type { RuleSet } from '@lib/rules';
import { Choice } from './Choice';
import { uiWords as words } from './words';

interface Props {
  event: ThrowEvent;
  rules: RuleSet;
  onChange(event: ThrowEvent): void;
}

export function EventMenu({ event, rules, onChange }: Props): JSX.Element {
  const choose = (kind: string): void =>
    onChange(eventOf(kind as EventKind, rules, valueOf(event)));
  return (
    <label>
      <span class="field-label">{words.event.lookFor}</span>
      <select
        autocomplete="off"
        value={event.kind}
        onChange={(change) => choose(change.currentTarget.value)}
      >
        {EVENT_KINDS.map((kind) => (
          <option key={kind} value={kind}>
            {eventWords.kinds[kind]}
          </option>
        ))}
      </select>
    </label>
  );
}

/** The number or total that an event is about. Other events show nothing. */
export function EventValue({ event, rules, onChange }: Props): JSX.Element | null {
  if (!('value' in event)) return null;
  return (
    <Choice
      class="numbers"
      label={words.event[event.kind]}
      hideLabel
      options={valuesFor(event.kind, rules)}
      value={event.value}
      onChange={(value) => onChange({ ...event, value })}
    />
  );
}
