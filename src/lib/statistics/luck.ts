import { chancesOfTotals, hitChance, waitDistribution } from '@lib/probability';
import type { RuleSet } from '@lib/rules';
import { chanceOfStraying, chanceOfSuchWaits } from './significance';
import { summarise, type Lengths } from './summary';

export const UNUSUAL = 0.05;
export const SUSPICIOUS = 0.001;
const FEWEST_WAITS = 5;

/** How often something with this chance happens: "about 12 times in 100". */
export function howOften(chance: number): string {
  if (chance < SUSPICIOUS) return 'less than once in 1,000 times';
  const times = Math.min(99, Math.round(chance * 100));
  return times > 1 ? `about ${times} times in 100` : 'about once in 100 times, or less';
}

function verdict(chance: number, doing: string): string {
  const often = `Fair dice ${doing} ${howOften(chance)}.`;
  if (chance >= UNUSUAL) return `The difference is ordinary luck. ${often}`;
  if (chance >= SUSPICIOUS) return `This is unusual, but it happens. ${often}`;
  return `This is hard to put down to luck. ${often} If these were typed in, check for a slip.`;
}

/** Whether counts of each total differ from the exact chances by more than luck. */
export function judgeTotals(counts: readonly number[], rules: RuleSet): string {
  const chance = chanceOfStraying(counts, chancesOfTotals(rules));
  return chance === undefined
    ? 'There are too few throws to tell luck from anything else.'
    : verdict(chance, 'stray at least this far');
}

/** Judges the mean of some waits and, since a right mean can hide a wrong shape, their spread. */
export function judgeWaits(lengths: Lengths, need: number, rules: RuleSet): string {
  const seen = summarise(lengths);
  if (!seen || seen.runs < FEWEST_WAITS) {
    return 'There are too few waits to tell luck from anything else. Keep throwing.';
  }
  const ofMean = chanceOfSuchWaits(
    seen.runs,
    Math.round(seen.mean * seen.runs),
    hitChance(need, rules),
  );
  const ofShape = chanceOfStraying(lengths, waitDistribution(need, rules).chances) ?? 1;
  return ofShape < SUSPICIOUS && ofMean >= SUSPICIOUS
    ? verdict(ofShape, 'spread their waits like this')
    : verdict(ofMean, 'give a mean at least this far out');
}
