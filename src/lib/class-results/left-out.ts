import { listOf } from '@lib/text';
import { meansNumber, quote } from './cells';
import { headingsOf } from './columns';
import { labelOf } from './grid';
import { nameColumn } from './headings';
import type { Layout } from './read-layout';

const MOST_NAMED = 6;

/** Names the rows and columns whose numbers are not counted, which may be scrolled out of sight. */
export function describeLeftOut({ grid, rows, columns }: Layout): string[] {
  const results = grid.rows.filter((_, at) => rows[at] === 'result');
  const lines = grid.rows.flatMap((row, at) => {
    if (rows[at] === 'result' || rows[at] === 'heading' || !row.some(meansNumber)) return [];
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
