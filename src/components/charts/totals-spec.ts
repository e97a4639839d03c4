import { chancesOfTotals } from '@lib/probability';
import { kitOf, totalsWith, type RuleSet } from '@lib/rules';
import { frequencySpec } from './frequency-spec';
import type { ChartSpec } from './spec';
import { words } from './words';

/** Counts of each total, against what to expect. */
export function totalsSpec(
  label: string,
  counts: readonly number[],
  showExact: boolean,
  rules: RuleSet,
): ChartSpec {
  return frequencySpec({
    xTitle: words.axes.total,
    outcomes: totalsWith(kitOf(rules)),
    tallies: [{ label, counts }],
    chances: showExact ? chancesOfTotals(rules) : undefined,
  });
}
