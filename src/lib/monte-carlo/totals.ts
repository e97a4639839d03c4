import { assertRules, kitOf, totalOf, totalsWith, type RuleSet } from '@lib/rules';
import { createStream, nextThrow } from './stream';

/** How often each total, from the lowest to the highest, comes up in one of a seed's samples. */
export function throwForTotals(
  seed: number,
  sample: number,
  throws: number,
  rules: RuleSet,
): number[] {
  assertRules(rules);
  const stream = createStream(seed, sample, rules);
  const totals = totalsWith(kitOf(rules));
  const counts = totals.map(() => 0);
  for (let thrown = 0; thrown < throws; thrown++) {
    counts[totalOf(nextThrow(stream, rules)) - totals[0]!]! += 1;
  }
  return counts;
}
