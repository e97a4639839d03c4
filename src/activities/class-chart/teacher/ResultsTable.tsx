import type { ComponentChildren, JSX } from 'preact';
import { ShowMore, useShortList } from '@components/ui/ShowMore';
import type { Pool, ClassResult } from '@lib/dice-results';
import { sum, TOTALS } from '@lib/rules';
import { formatNumber } from '@lib/language';

const PAGE = 100;

interface Props<T> {
  label: string;
  pool: Pool;
  results: readonly T[];
  /** Shows every row at once, as paper must. */
  whole?: boolean;
  /** The buttons for a row, given what the row is called. */
  actions?(result: T, name: string): ComponentChildren;
}

export function ResultsTable<T extends ClassResult>({
  label,
  pool,
  results,
  whole,
  actions,
}: Props<T>): JSX.Element {
  const list = useShortList(whole ? Infinity : PAGE, 3);
  const headings = pool === 'totals' ? [...TOTALS, 'Throws'] : [`Wait for ${pool}`];
  return (
    // eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls by keyboard
    <div class="results-table" tabIndex={0} role="group" aria-label={label}>
      <table>
        <thead>
          <tr>
            {['Name', ...(actions ? ['Change'] : []), ...headings].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {results.slice(0, list.limit).map((result, row) => {
            const { values } = result;
            const name = result.name || `No. ${row + 1}`;
            return (
              <tr key={row}>
                <th scope="row">
                  <bdi>{name}</bdi>
                </th>
                {actions && <td>{actions(result, name)}</td>}
                {(pool === 'totals' ? [...values, sum(values)] : values).map((value, column) => (
                  <td key={column}>{formatNumber(value)}</td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
      <ShowMore list={list} left={results.length - list.limit}>
        Show more of the {formatNumber(results.length)}
      </ShowMore>
    </div>
  );
}
