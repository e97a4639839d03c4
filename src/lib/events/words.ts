import { aNumber, capitalise } from '@lib/english';
import { catalogue } from '@lib/language';
import type { ThrowEvent } from '@lib/probability';

const KINDS = {
  number: 'A number in the game',
  total: 'A total',
  double: 'A double',
  even: 'An even total',
  six: 'At least one six',
};

function name(event: ThrowEvent): string {
  if (event.kind === 'number') return `${aNumber(event.value)} in the game`;
  return event.kind === 'total' ? `a total of ${event.value}` : KINDS[event.kind].toLowerCase();
}

const english = {
  /** For a menu of events. */
  kinds: KINDS,
  /** Within a sentence: "a total of 6". */
  name,
  /** Standing alone: "A total of 6". */
  title: (event: ThrowEvent) => capitalise(name(event)),
  /** What a link's setting must be. */
  accepts: { total: 'a total of the dice', number: 'a number on the clock' },
};

declare global {
  interface Catalogues {
    events: typeof english;
  }
}

export const eventWords = catalogue('events', english);
