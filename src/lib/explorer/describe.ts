import Fraction from 'fraction.js';
import { happens, outcomesOf, waysByKind, waysOfEvent, type ThrowEvent } from '@lib/probability';
import { totalOf, type AnyThrow, type ReadingKind, type RuleSet } from '@lib/rules';
import { ruleOnThrow, textWords } from '@lib/text';
import { explorerWords as words } from './words';

export function askAbout(event: ThrowEvent): string {
  return 'value' in event ? words.ask[event.kind](event.value) : words.ask[event.kind];
}

/** The verdict on one throw, and its reason. */
export function ruleOnEvent(event: ThrowEvent, dice: AnyThrow, rules: RuleSet): string {
  if (event.kind === 'number') return ruleOnThrow(event.value, dice, rules);
  const hit = happens(event, dice);
  const { why } = words;
  const total = totalOf(dice);
  const sixes = dice.filter((face) => face === 6).length;
  const reasons = {
    total:
      hit || !('value' in event)
        ? why.total(total)
        : textWords.whyMissed.wrongTotal(event.value, total),
    even: hit ? why.even(total) : why.odd(total),
    double: hit ? why.double : why.noDouble,
    six: [why.noSix, why.oneSix][sixes] ?? why.sixes,
  };
  return `${textWords.throws[hit ? 'hit' : 'miss']} ${reasons[event.kind]}`;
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
  const count = words.chance.count(ways, throws);
  if (ways === 0) return { count, rate: words.chance.impossible, wait: '' };
  return {
    count,
    rate: words.chance.rate(new Fraction(ways, throws).toFraction(), ways / throws),
    wait: words.chance.wait(throws / ways),
  };
}

/** What the colours of the grid mean for a number in the game, and how many there are of each. */
export function keyFor(need: number, rules: RuleSet): { kind: ReadingKind; text: string }[] {
  const { single, doubleStep, total } = waysByKind(need, rules);
  const shown = single + doubleStep;
  const key = [
    ['single', shown, words.key.onADie(shown, need)],
    ['doubleStep', doubleStep, words.key.doubleStep(doubleStep, need + 1)],
    ['total', total, words.key[shown > 0 ? 'othersAddUp' : 'addUp'](total, need)],
  ] as const;
  return key.filter(([, count]) => count > 0).map(([kind, , text]) => ({ kind, text }));
}
