import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Bar } from '@components/ui/Bar';
import { outcomesOf, waysToMake } from '@lib/probability';
import { numbersFrom, type RuleSet } from '@lib/rules';
import { formatNumber, formatPercent } from '@lib/language';

export function ChancePanel({ rules, need }: { rules: RuleSet; need?: number }): JSX.Element {
  const allWays = useMemo(
    () => numbersFrom(1, rules.goal).map((each) => waysToMake(each, rules)),
    [rules],
  );
  const outcomes = outcomesOf(rules);
  return (
    <table class={rules.goal > 12 ? 'chances long' : 'chances'}>
      <caption>Chance per throw</caption>
      <thead class="visually-hidden">
        <tr>
          <th scope="col">Number</th>
          <td />
          <th scope="col">Ways</th>
          <th scope="col">Chance</th>
        </tr>
      </thead>
      <tbody>
        {allWays.map((ways, index) => (
          <tr key={index} aria-current={index + 1 === need || undefined}>
            <th scope="row">{index + 1}</th>
            <td class="picture">
              <Bar share={ways / Math.max(...allWays)} strong={index + 1 === need} />
            </td>
            <td>
              {formatNumber(ways)}/{formatNumber(outcomes)}
            </td>
            <td>{formatPercent(ways / outcomes)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
