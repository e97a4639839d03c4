import { isWithin, TOTALS } from '@lib/rules';
import { readCell } from './cells';
import { columnsHeaded, isPlainList, noteUnused, offerColumns, valuesIn } from './columns';
import type { Line } from './lines';
import { COUNTS, type Result } from './pool';
import { buildReading, type Findings, type Options, type Reading } from './reading';
import {
  cellAt,
  headsTotals,
  isSummingUp,
  nameOf,
  tidyName,
  totalInHeading,
  type Table,
} from './table';

const TOTAL = { noun: 'total', range: { min: TOTALS[0]!, max: TOTALS.at(-1)! } };
const COUNT = { noun: 'count', range: COUNTS };

/** Adds up counts under their names. */
function gather(entries: readonly { name: string; total: number; count: number }[]): Result[] {
  const byName = new Map<string, number[]>();
  for (const { name, total, count } of entries) {
    if (!byName.has(name))
      byName.set(
        name,
        TOTALS.map(() => 0),
      );
    byName.get(name)![TOTALS.indexOf(total)]! += count;
  }
  return [...byName].map(([name, values]) => ({ name, values }));
}

/** A blank in a tally means none. */
function countAt(line: Line, column: number, findings: Findings): number | undefined {
  return findings.value(line, cellAt(line, column).replace(/^[-–]?$/, '0'), COUNT);
}

/** A line for each pair, and these columns for the totals 2 to 12. */
function readAcross(table: Table, columns: readonly number[]): Reading {
  return buildReading('Counts of the totals 2 to 12, in order', (findings) => {
    noteUnused(table, columns, findings);
    return table.body.flatMap((line) => {
      const reached = columns.filter((column) => column < line.cells.length);
      const impossible = table.numeric.find((column) => {
        const total = totalInHeading(cellAt(table.header, column)) ?? TOTAL.range.min;
        return !isWithin(total, TOTAL.range) && Number(cellAt(line, column)) > 0;
      });
      if (impossible !== undefined) {
        findings.value(line, String(totalInHeading(cellAt(table.header, impossible))), TOTAL);
      } else if (!columns.some((column) => cellAt(line, column))) {
        findings.problem(line, `“${nameOf(table, line)}” has no counts.`);
      } else if (reached.length < columns.length) {
        findings.problem(
          line,
          `it has ${reached.length} counts, and 2 to 12 needs 11. Put 0 for none.`,
        );
      } else {
        const values = columns.flatMap((column) => countAt(line, column, findings) ?? []);
        if (values.length === columns.length) return [{ name: nameOf(table, line), values }];
      }
      return [];
    });
  });
}

/** A line for each total, and a column of counts for each pair. */
function readDown(
  table: Table,
  totals: number,
  label: string,
  columns: readonly number[],
): Reading {
  return buildReading(label, (findings) => {
    noteUnused(table, [totals, ...columns], findings);
    const entries = table.body.flatMap((line) => {
      const total = findings.value(line, cellAt(line, totals), TOTAL);
      // Words before the total name the pair. Words after it are tally marks or remarks.
      const owner = nameOf({ ...table, wordy: table.wordy.filter((c) => c < totals) }, line);
      return columns.flatMap((column) => {
        const count = countAt(line, column, findings);
        const heading = cellAt(table.header, column) || `Column ${column + 1}`;
        const name = columns.length > 1 ? tidyName(`${owner} ${heading}`) : owner;
        return total === undefined || count === undefined ? [] : [{ name, total, count }];
      });
    });
    return gather(entries);
  });
}

/** The total of every throw, one after another. */
function readThrows(table: Table, label: string, columns: readonly number[]): Reading {
  return buildReading(label, (findings) => {
    noteUnused(table, columns, findings);
    const entries = table.body.flatMap((line) => {
      const name = nameOf(table, line);
      return valuesIn(line, columns, TOTAL, findings).map((total) => ({ name, total, count: 1 }));
    });
    return gather(entries);
  });
}

/** Eleven counts in a column, with nothing to say which total is which. */
function readColumnOfCounts(table: Table, column: number): Reading {
  return buildReading('Counts of the totals 2 to 12, in order', (findings) => {
    const values = table.body.flatMap((line) => countAt(line, column, findings) ?? []);
    return values.length === TOTALS.length ? [{ name: '', values }] : [];
  });
}

/** The column that says which total each line counts, if there is one. */
function findTotalsColumn(table: Table): number | undefined {
  const { body, numeric } = table;
  if (numeric.length < 2) return undefined;
  const [headed] = columnsHeaded(table, /^(dice[ _])?(total|sum|score)s?$/i);
  const counted = columnsHeaded(table, /count|freq|tally|times|how many/i).length > 0;
  if (headed !== undefined && counted) return headed;
  const listsTotals = (column: number): boolean => {
    const values = body.map((line) => readCell(cellAt(line, column), TOTAL));
    const good = new Set(values.filter((value) => typeof value === 'number'));
    return body.length > 1 && good.size > body.length * 0.75;
  };
  const first = numeric[0]!;
  const possible =
    numeric.length === 2 ? headed === undefined || headed === first : body.length >= TOTALS.length;
  return possible && listsTotals(first) ? first : undefined;
}

/** The ways to read a table as totals. A string is the reason why there are none. */
export function readTotals(table: Table): Options | string {
  const { header, body, numeric } = table;
  if (header && headsTotals(header)) {
    const headings = header.cells.map(totalInHeading);
    return {
      readings: [
        readAcross(
          table,
          TOTALS.map((total) => headings.indexOf(total)),
        ),
      ],
    };
  }
  if (header?.cells.some((cell) => /^waits?\b/i.test(cell))) {
    return `Line ${header.number} says that these are waits, not totals. Choose “Waits” first.`;
  }

  const inPlace = TOTALS.filter((total, i) => cellAt(body[0], numeric[i] ?? -1) === String(total));
  if (inPlace.length >= TOTALS.length - 1) {
    return `Line ${body[0]!.number} looks like the headings 2 to 12. Check that all eleven are there, with counts below.`;
  }

  const totals = findTotalsColumn(table);
  if (totals !== undefined) {
    const others = numeric.filter((c) => c !== totals && !isSummingUp(cellAt(header, c)));
    const columns = others.length > 0 ? others : numeric.filter((column) => column !== totals);
    return offerColumns(table, columns, 'counts', (...how) => readDown(table, totals, ...how));
  }

  const throws = readThrows(table, 'The total of each throw', numeric);
  const down = numeric.length === 1 && body.length === TOTALS.length;
  if (down || numeric.length === TOTALS.length) {
    const counts = down ? readColumnOfCounts(table, numeric[0]!) : readAcross(table, numeric);
    if (!down && throws.problems.length > 0) return { readings: [counts] };
    const question = `Line ${body[0]!.number}: eleven numbers could be counts of 2 to 12, or the totals of eleven throws. Which are they?`;
    return { question, readings: [counts, throws] };
  }
  if (isPlainList(table)) return { readings: [throws] };
  const named = columnsHeaded(table, /total|sum|score/i);
  const columns = named.length > 0 ? named : numeric;
  return offerColumns(table, columns, 'totals', (...how) => readThrows(table, ...how));
}
