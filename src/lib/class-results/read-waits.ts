import { sum } from '@lib/rules';
import { columnsHeaded, isPlainList, noteUnused, offerColumns, valuesIn } from './columns';
import { MOST_ROWS, WAITS } from './pool';
import { buildReading, type Options, type SheetReading } from './reading';
import { cellAt, headsTotals, nameOf, type Table } from './table';

const WAIT = { noun: 'wait', range: WAITS };
const FREQUENCY = { noun: 'count', range: { min: 0, max: MOST_ROWS } };

function readColumns(table: Table, label: string, columns: readonly number[]): SheetReading {
  return buildReading(label, (findings) => {
    noteUnused(table, columns, findings);
    return table.body.flatMap((line) => {
      const name = nameOf(table, line);
      return valuesIn(line, columns, WAIT, findings).map((wait) => ({ name, values: [wait] }));
    });
  });
}

/** A column of waits beside a column of how many people had each. */
function readFrequencies(table: Table, waits: number, frequencies: number): SheetReading {
  return buildReading('Waits, and how many had each', (findings) => {
    noteUnused(table, [waits, frequencies], findings);
    const rows = table.body.map((line) => ({
      wait: findings.value(line, cellAt(line, waits), WAIT),
      times: findings.value(line, cellAt(line, frequencies) || '0', FREQUENCY) ?? 0,
    }));
    if (sum(rows.map(({ times }) => times)) > MOST_ROWS) {
      findings.problem(table.header!, 'these counts come to too many waits. Add them in parts.');
      return [];
    }
    return rows.flatMap(({ wait, times }) =>
      wait ? Array.from({ length: times }, () => ({ name: '', values: [wait] })) : [],
    );
  });
}

/** The ways to read a table as waits for `need`. A string is the reason why there are none. */
export function readWaits(table: Table, need: number): Options | string {
  const { header, numeric } = table;
  if (header && headsTotals(header)) {
    return `Line ${header.number} lists the totals 2 to 12, so these are not waits. Choose “Totals” first.`;
  }
  const headed = /\bwaits?[ _]for[ _](?:an? |the )?(\d+)/i.exec(header?.cells.join(' ') ?? '')?.[1];
  if (headed && Number(headed) !== need) {
    return `Line ${header!.number} says that these are waits for ${headed}, not ${need}. Choose ${headed} first, or change the heading.`;
  }

  const [frequencies] = columnsHeaded(table, /^freq|^(number|no\.?) of (pupils|pairs|people)/i);
  const others = numeric.filter((column) => column !== frequencies);
  const named = columnsHeaded(table, /wait|throws|rolls|tries|goes/i);
  const columns = named.length > 0 ? named : others;
  if (frequencies !== undefined && columns.length === 1) {
    return { readings: [readFrequencies(table, columns[0]!, frequencies)] };
  }
  if (isPlainList(table)) return { readings: [readColumns(table, 'The waits', numeric)] };
  const options = offerColumns(table, columns, 'waits', (...how) => readColumns(table, ...how));

  // "Count" beside "Wait" may say how many had that wait, or be something else altogether.
  const [counts] = columnsHeaded(table, /^(count|tally|how many|times)$/i);
  if (counts === undefined || named.length !== 1) return options;
  return {
    question: `Line ${header!.number}: “${cellAt(header, counts)}” could say how many had each wait. Which is meant?`,
    readings: [
      readFrequencies(table, named[0]!, counts),
      readColumns(table, 'One wait on each line', named),
    ],
  };
}
