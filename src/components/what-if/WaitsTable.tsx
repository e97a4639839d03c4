import type { JSX } from 'preact';
import { Bar } from '@components/ui/Bar';
import { OUTCOMES, outcomesOf } from '@lib/probability';
import { STANDARD_RULES, type RuleSet } from '@lib/rules';
import { formatNumber } from '@lib/text';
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
  const cells = (number: NumberFigures | undefined, strong: boolean): JSX.Element[] => [
    <td class="ways">{formatNumber(number?.ways ?? 0)}</td>,
    number?.ways ? (
      <td class="wait">
        <span>{formatNumber(number.wait, 1)}</span>
        <Bar share={number.wait / longest} strong={strong} />
      </td>
    ) : (
      <td class={strong ? 'wait impossible' : 'wait note'}>never</td>
    ),
  ];
  const heads = (outcomes: number): JSX.Element => (
    <>
      <th scope="col" class="ways">
        Ways <br />
        in {formatNumber(outcomes)}
      </th>
      <th scope="col">
        Mean <br />
        wait
      </th>
    </>
  );
  return (
    <table class="waits-table">
      <caption>Number by number</caption>
      <colgroup>
        <col class="number" />
      </colgroup>
      {[0, 1].map((half) => (
        <colgroup key={half}>
          <col class="ways" />
          <col />
        </colgroup>
      ))}
      <thead>
        <tr>
          <th scope="col" rowSpan={2}>
            <span class="visually-hidden">Number</span>
          </th>
          <th scope="colgroup" colSpan={2}>
            These dice
          </th>
          <th scope="colgroup" colSpan={2}>
            Standard
          </th>
        </tr>
        <tr>
          {heads(outcomesOf(rules))}
          {heads(OUTCOMES)}
        </tr>
      </thead>
      <tbody>
        {figures.map((number, index) => (
          <tr key={index} class={index + 1 === need ? 'marked' : undefined}>
            <th scope="row">{index + 1}</th>
            {cells(number, true)}
            {cells(STANDARD[index], false)}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
