import { FACES, isWithin, sum, TOTAL_RANGE, TOTALS } from '@lib/rules';
import { noteUnused, valuesIn } from './columns';
import type { Line } from './lines';
import { COUNTS, type ClassResult } from './pool';
import { buildReading, type Findings, type SheetReading } from './reading';
import { cellAt, nameOf, tidyName, totalInHeading, type Table } from './table';

export const TOTAL = { noun: 'total', range: TOTAL_RANGE };
export const DIE = { noun: 'die', range: { min: 1, max: FACES.length } };
const COUNT = { noun: 'count', range: COUNTS };

/** Adds up counts under their names. */
function gather(entries: readonly { name: string; total: number; count: number }[]): ClassResult[] {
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
export function readAcross(table: Table, columns: readonly number[]): SheetReading {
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
export function readDown(
  table: Table,
  totals: number,
  label: string,
  columns: readonly number[],
): SheetReading {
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
export function readThrows(table: Table, label: string, columns: readonly number[]): SheetReading {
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
export function readColumnOfCounts(table: Table, column: number): SheetReading {
  return buildReading('Counts of the totals 2 to 12, in order', (findings) => {
    const values = table.body.flatMap((line) => countAt(line, column, findings) ?? []);
    return values.length === TOTALS.length ? [{ name: '', values }] : [];
  });
}

/** A line for each throw, with its two dice. */
export function readDice(table: Table): SheetReading {
  return buildReading('The two dice of each throw', (findings) => {
    const entries = table.body.flatMap((line) => {
      const faces = table.numeric.flatMap((column) => valuesIn(line, [column], DIE, findings));
      return faces.length === 2 ? [{ name: nameOf(table, line), total: sum(faces), count: 1 }] : [];
    });
    return gather(entries);
  });
}
