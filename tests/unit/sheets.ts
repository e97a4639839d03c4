import { poolTotals, resultsReader } from '@lib/dice-results';
import { readTable } from '@lib/spreadsheet';

export const readResults = (text, pool, answer) => readTable(resultsReader(pool), text, answer);

export const pooled = ({ items }, pool) =>
  pool === 'totals' ? poolTotals(items) : items.map(({ values }) => values[0]);

/** The fewest presses after which a reading is ready and `isRight`, up to `most`. */
export function pressesTo(reader, text, isRight, most = 3) {
  let answers = [{}];
  for (let presses = 0; presses <= most; presses++) {
    const readings = answers.map((answer) => [answer, readTable(reader, text, answer)]);
    if (readings.some(([, reading]) => !reading.question && isRight(reading))) return presses;
    answers = readings.flatMap(([answer, { ticks, question }]) => {
      if (answer.confirmed) return [];
      const flips = ['rows', 'columns'].flatMap((side) =>
        (ticks?.[side] ?? []).map((on, at) => ({
          ...answer,
          [side]: { ...answer[side], [at]: !on },
        })),
      );
      const choosing = !answer.layout && !answer.rows && !answer.columns;
      return [
        ...(question === 'ticks' ? [{ ...answer, confirmed: true }] : []),
        ...(choosing ? reader.layouts.map((layout) => ({ ...answer, layout })) : []),
        ...(presses === 0 ? [{ turned: true }] : []),
        ...flips,
      ];
    });
  }
  return undefined;
}
