import { valuesFor } from '@lib/events';
import { happens, type ThrowEvent } from '@lib/probability';
import { indexAmong, kitOf, type AnyThrow, type RuleSet } from '@lib/rules';
import { readingOrder } from './tour';

/** The hits that a learner has met, by their places in reading order, under each question asked. */
export type Progress = Readonly<Record<string, readonly number[]>>;

/** The step rule is no part of it, since it changes what a hit gains but never which throws hit. */
export function keyOf(event: ThrowEvent, rules: RuleSet): string {
  return `${kitOf(rules).join(' ')} ${event.kind} ${'value' in event ? event.value : ''}`;
}

/** The places of an event's hits in reading order. */
function hitPlaces(event: ThrowEvent, rules: RuleSet): number[] {
  return readingOrder(rules).flatMap((dice, at) => (happens(event, dice) ? at : []));
}

export function meet(
  progress: Progress,
  event: ThrowEvent,
  rules: RuleSet,
  throws: readonly AnyThrow[],
): Progress {
  const [key, order] = [keyOf(event, rules), readingOrder(rules)];
  const hits = throws.filter((dice) => happens(event, dice)).map((dice) => indexAmong(order, dice));
  return { ...progress, [key]: [...new Set([...(progress[key] ?? []), ...hits])] };
}

export interface Walked {
  readonly name: number;
  /** The hits met so far. Undefined until the number has been started. */
  readonly ways?: number;
  readonly all: number;
  readonly partial: boolean;
}

/** How far each number, or each total, has been walked. Other questions have no such series. */
export function walkedSoFar(progress: Progress, event: ThrowEvent, rules: RuleSet): Walked[] {
  if (!('value' in event)) return [];
  return valuesFor(event.kind, rules).map((value) => {
    const each = { ...event, value };
    const ways = progress[keyOf(each, rules)]?.length;
    const all = hitPlaces(each, rules).length;
    return { name: value, ways, all, partial: ways !== all };
  });
}

/** The next number or total. After the last comes the first. */
export function eventAfter(event: ThrowEvent, rules: RuleSet): ThrowEvent | undefined {
  if (!('value' in event)) return undefined;
  const values = valuesFor(event.kind, rules);
  return { ...event, value: values.find((value) => value > event.value) ?? values[0]! };
}
