import Fraction from 'fraction.js';
import { happens, outcomesOf, waysByKind, waysOfEvent, type ThrowEvent } from '@lib/probability';
import { totalOf, type AnyThrow, type ReadingKind, type RuleSet } from '@lib/rules';
import { formatNumber, formatPercent, formatShort } from '@lib/language';
import { aNumber, countOf, formFor } from '@lib/english';
import { ruleOnThrow } from '@lib/text';

export function askAbout(event: ThrowEvent): string {
  switch (event.kind) {
    case 'number':
      return `Which throws make ${aNumber(event.value)}?`;
    case 'total':
      return `Which throws total ${event.value}?`;
    case 'double':
      return 'Which throws are doubles?';
    case 'even':
      return 'Which totals are even?';
    case 'six':
      return 'Which throws show a six?';
  }
}

/** The verdict on one throw, and its reason. */
export function ruleOnEvent(event: ThrowEvent, dice: AnyThrow, rules: RuleSet): string {
  if (event.kind === 'number') return ruleOnThrow(event.value, dice, rules);
  const hit = happens(event, dice);
  const total = `The total is ${totalOf(dice)}`;
  const sixes = dice.filter((face) => face === 6).length;
  const reasons = {
    total: hit || !('value' in event) ? `${total}.` : `${total}, not ${event.value}.`,
    even: `${total}, which is ${hit ? 'even' : 'odd'}.`,
    double: hit ? 'Two dice show the same.' : 'No two dice show the same.',
    six:
      ['No die shows a six.', 'One die shows a six.'][sixes] ??
      'More than one six is still only one throw.',
  };
  return `${hit ? 'A hit.' : 'A miss.'} ${reasons[event.kind]}`;
}

export interface Chance {
  /** "15 of 36". */
  readonly count: string;
  /** "5/12, or 41.7% a throw." */
  readonly rate: string;
  readonly wait: string;
}

export function describeChance(event: ThrowEvent, rules: RuleSet): Chance {
  const [ways, throws] = [waysOfEvent(event, rules), outcomesOf(rules)];
  const count = `${formatNumber(ways)} of ${formatNumber(throws)}`;
  if (ways === 0) return { count, rate: 'Impossible with these dice.', wait: '' };
  const wait = throws / ways;
  return {
    count,
    rate: `${new Fraction(ways, throws).toFraction()}, or ${formatPercent(ways / throws)} a throw.`,
    wait: `Mean wait: ${formatShort(wait, 2)} ${wait === 1 ? 'throw' : 'throws'}.`,
  };
}

/** What the colours of the grid mean for a number in the game, and how many there are of each. */
export function keyFor(need: number, rules: RuleSet): { kind: ReadingKind; text: string }[] {
  const { single, doubleStep, total } = waysByKind(need, rules);
  const shown = single + doubleStep;
  const counting = (count: number, verb: string): string =>
    `${formatNumber(count)} ${formFor(count, `${verb}s`, verb)}`;
  const key = [
    ['single', shown, `${counting(shown, 'show')} ${aNumber(need)} on a die`],
    [
      'doubleStep',
      doubleStep,
      `Of those, ${counting(doubleStep, 'show')} ${aNumber(need + 1)} too: a double step`,
    ],
    ['total', total, `${shown > 0 ? 'Another ' : ''}${counting(total, 'add')} up to ${need}`],
  ] as const;
  return key.filter(([, count]) => count > 0).map(([kind, , text]) => ({ kind, text }));
}

export function countHits(hits: number): string {
  return `${countOf(hits, 'hit')} so far`;
}
