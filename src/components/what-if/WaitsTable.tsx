import type { JSX } from 'preact';
import { BarTable, type BarCell } from '@components/ui/BarTable';
import { OUTCOMES, outcomesOf } from '@lib/probability';
import { STANDARD_RULES, type RuleSet } from '@lib/rules';
import { formatNumber } from '@lib/language';
import { figuresByNumber, type NumberFigures } from '@lib/what-if';

const STANDARD = figuresByNumber(STANDARD_RULES);

interface Props {
  rules: RuleSet;
  figures: readonly NumberFigures[];
  need: number;
}

export function WaitsTable({ rules, figures, need }: Props): JSX.Element {
  const waits = [...figures, ...STANDARD.slice(0, figures.length)].map(({ wait }) => wait);
  const longest = Math.max(...waits.filter(Number.isFinite));
  const cells = (number: NumberFigures | undefined, strong: boolean): BarCell[] =>
    number?.ways
      ? [
          formatNumber(number.ways),
          formatNumber(number.wait, 1),
          { share: number.wait / longest, strong },
        ]
      : [0, <span class={strong ? 'impossible' : 'note'}>never</span>, { share: 0 }];
  const rows = figures.map((number, index) => ({
    name: index + 1,
    current: index + 1 === need,
    cells: [...cells(number, true), ...cells(STANDARD[index], false)],
  }));
  const heads = (outcomes: number): JSX.Element => (
    <>
      <th scope="col">
        Ways <br />
        in {formatNumber(outcomes)}
      </th>
      <th scope="col">
        Mean <br />
        wait
      </th>
      <td class="bar-cell" />
    </>
  );
  return (
    <BarTable class="waits-table" caption="Number by number" rows={rows}>
      <colgroup>
        <col class="number" />
      </colgroup>
      {[0, 1].map((half) => (
        <colgroup key={half}>
          <col class="ways" />
          <col class="wait" />
          <col />
        </colgroup>
      ))}
      <thead>
        <tr>
          <th scope="col" rowSpan={2}>
            <span class="visually-hidden">Number</span>
          </th>
          <th scope="colgroup" colSpan={3}>
            Your dice
          </th>
          <th scope="colgroup" colSpan={3}>
            Standard
          </th>
        </tr>
        <tr>
          {heads(outcomesOf(rules))}
          {heads(OUTCOMES)}
        </tr>
      </thead>
    </BarTable>
  );
}
