import { listOf } from '@lib/text';
import { meansNumber, quote } from './cells';
import { headingsOf } from './columns';
import { labelOf, textOf } from './grid';
import { nameColumn } from './headings';
import type { Layout } from './read-layout';

const MOST_NAMED = 6;

/** Names the rows and columns whose numbers are not counted, which may be scrolled out of sight. */
export function describeLeftOut({ grid, rows, columns }: Layout): string[] {
  const results = grid.rows.filter((_, at) => rows[at] === 'result');
  const first = rows.indexOf('result');
  const lines = grid.rows.flatMap((row, at) => {
    // Below the title, a number in a remark may have been meant as a result.
    const hasNumber = row.some(meansNumber) || (at > first && /\d/.test(textOf(row)));
    if (rows[at] === 'result' || rows[at] === 'heading' || !hasNumber) return [];
    const label = labelOf(row) && ` (${quote(labelOf(row))})`;
    return grid.turned ? `Row ${at + 1}${label}` : `Line ${row[0]!.line}${label}`;
  });
  const unused = headingsOf(grid.rows, rows).flatMap((heading, at) =>
    columns[at] === 'unused' && results.some((row) => meansNumber(row[at]))
      ? nameColumn(heading, at)
      : [],
  );
  const all = [...lines, ...unused];
  const named = all[MOST_NAMED + 1]
    ? [...all.slice(0, MOST_NAMED), `${all.length - MOST_NAMED} more`]
    : all;
  return all[0] ? [`Not counted: ${listOf(named)}.`] : [];
}
