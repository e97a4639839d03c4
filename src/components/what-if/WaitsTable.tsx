import type { JSX } from 'preact';
import { Bar } from '@components/ui/Bar';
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
  const cells = (number: NumberFigures | undefined, strong: boolean): JSX.Element => (
    <>
      <td>{formatNumber(number?.ways ?? 0)}</td>
      <td class={number?.ways ? undefined : strong ? 'impossible' : 'note'}>
        {number?.ways ? formatNumber(number.wait, 1) : 'never'}
      </td>
      <td class="picture">
        {number?.ways ? <Bar share={number.wait / longest} strong={strong} /> : null}
      </td>
    </>
  );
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
      <td class="picture" />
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
          <col class="wait" />
          <col class="picture" />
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
