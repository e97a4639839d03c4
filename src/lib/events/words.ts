import type { EventKind, ThrowEvent } from '@lib/probability';
import { aNumber } from '@lib/english';

/** For a menu of events. */
export const EVENT_NAMES: Record<EventKind, string> = {
  number: 'A number in the game',
  total: 'A total',
  double: 'A double',
  even: 'An even total',
  six: 'At least one six',
};

/** "a total of 6", "a double", "a 5 in the game". */
export function nameEvent(event: ThrowEvent): string {
  if (event.kind === 'number') return `${aNumber(event.value)} in the game`;
  return event.kind === 'total'
    ? `a total of ${event.value}`
    : EVENT_NAMES[event.kind].toLowerCase();
}
