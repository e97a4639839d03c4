import type { JSX } from 'preact';
import { Bar } from '@components/ui/Bar';
import { OUTCOMES, waysToMake } from '@lib/probability';
import { CLOCK_NUMBERS } from '@lib/rules';
import { formatPercent } from '@lib/text';

const WAYS = CLOCK_NUMBERS.map(waysToMake);

export function ChancePanel({ goal, need }: { goal: number; need?: number }): JSX.Element {
  return (
    <table class="chances">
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
        {WAYS.slice(0, goal).map((ways, index) => (
          <tr key={index} aria-current={index + 1 === need || undefined}>
            <th scope="row">{index + 1}</th>
            <td class="picture">
              <Bar share={ways / Math.max(...WAYS)} strong={index + 1 === need} />
            </td>
            <td>
              {ways}/{OUTCOMES}
            </td>
            <td>{formatPercent(ways / OUTCOMES)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
