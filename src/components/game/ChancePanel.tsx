import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { BarTable } from '@components/ui/BarTable';
import { outcomesOf, waysToMake } from '@lib/probability';
import { numbersFrom, type RuleSet } from '@lib/rules';
import { formatNumber, formatPercent } from '@lib/language';
import { words } from '@lib/game';

export function ChancePanel({ rules, need }: { rules: RuleSet; need?: number }): JSX.Element {
  const allWays = useMemo(
    () => numbersFrom(1, rules.goal).map((each) => waysToMake(each, rules)),
    [rules],
  );
  const outcomes = outcomesOf(rules);
  return (
    <BarTable
      bare
      class={rules.goal > 12 ? 'chances long' : 'chances'}
      caption={words.odds.perThrow}
      headings={[words.odds.number, [words.odds.ways], words.odds.chance]}
      rows={allWays.map((ways, index) => ({
        name: index + 1,
        current: index + 1 === need,
        cells: [
          { share: ways / Math.max(...allWays), strong: index + 1 === need },
          `${formatNumber(ways)}/${formatNumber(outcomes)}`,
          formatPercent(ways / outcomes),
        ],
      }))}
    />
  );
}
