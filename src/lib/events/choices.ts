import type { EventKind, ThrowEvent } from '@lib/probability';
import { kitOf, numbersFrom, totalsWith, type RuleSet } from '@lib/rules';
import { eventWords } from './words';

/** "a total of 6", "a double", "a 5 in the game". */
export function nameEvent(event: ThrowEvent): string {
  return eventWords.name(event);
}

/** The numbers that an event of this kind can be about. Most kinds have none. */
export function valuesFor(kind: EventKind, rules: RuleSet): number[] {
  if (kind === 'number') return numbersFrom(1, rules.goal);
  return kind === 'total' ? totalsWith(kitOf(rules)) : [];
}

export function valueOf(event: ThrowEvent): number | undefined {
  return 'value' in event ? event.value : undefined;
}

/** An event of this kind, about the nearest number that the rules allow. */
export function eventOf(kind: EventKind, rules: RuleSet, wanted: number = 6): ThrowEvent {
  if (kind !== 'number' && kind !== 'total') return { kind };
  const values = valuesFor(kind, rules);
  return { kind, value: Math.max(values[0]!, Math.min(wanted, values.at(-1)!)) };
}
