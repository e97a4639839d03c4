import { isNumber, isWords, meansNumber } from './cells';
import { elevenCounts, proposeTotals, proposeWaits } from './column-roles';
import { headingsOf, sortColumns, type Way } from './columns';
import { MOST_BYTES, TOO_LARGE } from './decode';
import { columnsOf, labelOf, numbersOf, type Grid, type Row } from './grid';
import { headsTotals, kindOf, needIn } from './headings';
import { parseGrid } from './parse';
import type { Pool } from './pool';
import type { ColumnRole, Layout } from './read-layout';
import { proposeRows, type RowRole } from './row-roles';

const NO_NUMBERS = 'No results were found. They must be written in digits, such as 12.';

const turn = (rows: readonly Row[]): Grid => ({ rows: columnsOf(rows), turned: true });

/** Whether the headings run down the side: "Die 1, 3, 5, 2…" or "Frequency, 4, 2, 1…". */
function liesOnItsSide({ rows }: Grid): boolean {
  const long = rows.slice(0, 9).filter((row) => numbersOf(row).length > 1);
  const kinds = long.map((row) => kindOf(labelOf(row)));
  const varied = new Set(kinds).size > 1 || kinds.join() === 'die,die';
  return varied && kinds.every(Boolean) && !(kinds[0] === 'name' && headsTotals(long[0]!));
}

function otherPool(headings: Row, pool: Pool): string | undefined {
  const waits = headings.filter(({ text }) => /\bwait|(throws|rolls|goes) to get/i.test(text));
  const needs = waits.map((cell) => needIn(cell) ?? pool);
  const line = `Line ${Math.max(...headings.map(({ line }) => line))}`;
  if (pool === 'totals') return waits[0] && `${line} says that these are waits, not totals.`;
  if (needs[0] && !needs.includes(pool)) {
    return `${line} says that these are waits for ${needs[0]}, not ${pool}. Choose ${needs[0]} first, or change the heading.`;
  }
  const listsTotals = headsTotals(headings) && !numbersOf(headings).includes(1);
  return listsTotals ? `${line} lists the totals 2 to 12, so these are not waits.` : undefined;
}

/** Numbers that the only way leaves out are asked about, unless their heading excuses them. */
function layoutOf(grid: Grid, rows: RowRole[], { all, label, roles }: Way, asked: boolean): Layout {
  const headed = Object.values(roles).every((some) => some.every(({ kind }) => kind));
  const columns = all.map(({ role, kind, heading, cells }): ColumnRole => {
    if (role !== 'values') return role;
    const excused = asked || kind || (headed && isWords(heading));
    return excused || !cells.some(meansNumber) ? 'unused' : 'unknown';
  });
  for (const [role, some] of Object.entries(roles)) {
    for (const { at } of some) columns[at] = Number(role) || (role as ColumnRole);
  }
  return { label, grid, rows, columns };
}

function layoutsFor(grid: Grid, rows: RowRole[], pool: Pool): Layout[] {
  const all = sortColumns(grid.rows, rows);
  // Eleven rows with no totals beside them may be counts, written downwards.
  const top = rows.lastIndexOf('heading');
  const down = turn(grid.rows.slice(0, 30).filter((_, at) => at >= top && rows[at] !== 'summary'));
  const across = all.map(({ role }): RowRole => (role === 'values' ? 'result' : 'unused'));
  const downwards = rows.length > 30 ? [] : elevenCounts(sortColumns(down.rows, across));
  const ways = pool === 'totals' ? proposeTotals(all, downwards) : proposeWaits(all, pool);
  return ways.map((way) =>
    way.all === all ? layoutOf(grid, rows, way, !!ways[1]) : layoutOf(down, across, way, !!ways[1]),
  );
}

/** The ways to read some text: more than one is a question. A string is why there are none. */
export function proposeLayouts(text: string, pool: Pool): Layout[] | string {
  const parsed = text.length > MOST_BYTES ? TOO_LARGE : parseGrid(text, pool);
  if (typeof parsed === 'string') return parsed;
  if (!parsed.rows.flat().some(isNumber)) return NO_NUMBERS;
  const grid = liesOnItsSide(parsed) ? turn(parsed.rows) : parsed;
  const [likely, other] = proposeRows(grid.rows);
  const refusal = otherPool(headingsOf(grid.rows, likely), pool);
  const layouts = refusal ?? layoutsFor(grid, likely, pool);
  if (!other || typeof layouts === 'string') return layouts;
  const whole = { ...layoutsFor(grid, other, pool)[0]!, label: 'The last line is a result too' };
  const summed = layouts.map((one) => ({ ...one, label: `${one.label}; the last sums them up` }));
  return [...summed, whole];
}
