import { sum, TOTALS } from '@lib/rules';
import { readCell } from './cells';
import { columnsHeaded, isPlainList, offerColumns } from './columns';
import type { Options } from './reading';
import { cellAt, headsTotals, isSummingUp, totalInHeading, type Table } from './table';
import {
  DIE,
  readAcross,
  readColumnOfCounts,
  readDice,
  readDown,
  readThrows,
  TOTAL,
} from './totals-layouts';

const COUNT_HEADING = /count|freq|tally|times|how many/i;

/** The column that says which total each line counts, if there is one. */
function findTotalsColumn(table: Table): number | undefined {
  const { body, numeric } = table;
  if (numeric.length < 2) return undefined;
  const [headed] = columnsHeaded(table, /^(dice[ _])?(total|sum|score)s?$/i);
  const counted = columnsHeaded(table, COUNT_HEADING).length > 0;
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

/** Two columns are totals and their counts only if a heading or their order says so. */
function askAboutTwoColumns(table: Table): Options | undefined {
  const { body, numeric } = table;
  if (numeric.length !== 2 || columnsHeaded(table, COUNT_HEADING).length > 0) return undefined;
  const [first, second] = numeric.map((column) => body.map((line) => cellAt(line, column)));
  const couldBeDice = [...first!, ...second!].every(
    (cell) => typeof readCell(cell, DIE) === 'number',
  );
  const couldBeCounts = findTotalsColumn(table) !== undefined;
  const inOrder = [1, -1].some((way) =>
    first!.every((cell, i) => i === 0 || (parseInt(cell) - parseInt(first![i - 1]!)) * way > 0),
  );
  if (!couldBeDice && (!couldBeCounts || inOrder)) return undefined;
  return {
    question: `Line ${body[0]!.number}: two numbers on a line could mean several things. Which are they?`,
    readings: [
      ...(couldBeDice ? [readDice(table)] : []),
      readDown(table, numeric[0]!, 'A total, then its count', [numeric[1]!]),
      ...offerColumns(table, numeric, 'totals', (...how) => readThrows(table, ...how)).readings,
    ],
  };
}

/** Eleven counts on each line, with one number to spare at one end. */
function readWithSpareColumn(table: Table): Options {
  const { body, numeric } = table;
  const [early, late] = [numeric.slice(0, -1), numeric.slice(1)];
  const endsWithSum = body.every(
    (line) =>
      sum(early.map((column) => Number(cellAt(line, column)))) ===
      Number(cellAt(line, numeric.at(-1)!)),
  );
  if (endsWithSum) return { readings: [readAcross(table, early)] };
  return {
    question: `Line ${body[0]!.number}: there are twelve numbers, and 2 to 12 needs eleven. Which should be used?`,
    readings: [
      { ...readAcross(table, early), label: 'The first eleven, as counts' },
      { ...readAcross(table, late), label: 'The last eleven, as counts' },
      readThrows(table, 'All, as the total of each throw', numeric),
    ],
  };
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

  const twoColumns = askAboutTwoColumns(table);
  if (twoColumns) return twoColumns;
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
  const plainThrows = isPlainList(table) && throws.problems.length === 0;
  if (numeric.length === TOTALS.length + 1 && !plainThrows) return readWithSpareColumn(table);
  if (isPlainList(table)) return { readings: [throws] };
  const named = columnsHeaded(table, /total|sum|score/i);
  const columns = named.length > 0 ? named : numeric;
  return offerColumns(table, columns, 'totals', (...how) => readThrows(table, ...how));
}
