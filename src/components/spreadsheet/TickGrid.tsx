import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { cellAt, columnsOf, letterOf, type Reading } from '@lib/spreadsheet';
import { formatNumber } from '@lib/language';

/** Of a long sheet, the rows shown at first. The last few, and any in doubt, are shown too. */
const FIRST_ROWS = 40;
const LAST_ROWS = 5;
const FIRST_COLUMNS = 40;

interface Props {
  reading: Reading<string, unknown>;
  onTick(side: 'rows' | 'columns', at: number, on: boolean): void;
}

/** The sheet as it was read, with a box for each row and each column. */
export function TickGrid({ reading: { sheet, ticks, doubts }, onTick }: Props): JSX.Element {
  const [times, setTimes] = useState(1);
  const doubted = new Set(doubts.map(({ row = '', column = '' }) => `${row} ${column}`));
  const doubtedRows = new Set(doubts.map(({ row }) => row));
  const rows = [...sheet.rows.keys()]
    .filter(
      (at) => at < FIRST_ROWS * times || at >= sheet.rows.length - LAST_ROWS || doubtedRows.has(at),
    )
    .slice(0, 2 * FIRST_ROWS * times);
  const columns = columnsOf(sheet).slice(0, FIRST_COLUMNS * times);
  const isBarred = (column: number): boolean => !!ticks?.barred?.includes(column);

  const box = (
    side: 'rows' | 'columns',
    at: number,
    name: string,
    shown: string | number,
  ): JSX.Element =>
    ticks ? (
      <label>
        <input
          type="checkbox"
          aria-label={name}
          checked={ticks[side][at]}
          disabled={side === 'columns' && isBarred(at)}
          onChange={(event) => onTick(side, at, event.currentTarget.checked)}
        />
        {shown}
      </label>
    ) : (
      <>{shown}</>
    );
  const lookOf = (row: number, column: number): string => {
    const odd = [`${row} `, ` ${column}`, `${row} ${column}`].some((each) => doubted.has(each));
    const used = ticks?.rows[row] && ticks.columns[column];
    return `${used ? 'used' : ''} ${odd ? 'odd' : ''}`;
  };

  return (
    // eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls by keyboard
    <div class="tick-grid" tabIndex={0} role="group" aria-label="Your sheet">
      <table>
        <thead>
          <tr>
            <th scope="col">Line</th>
            {columns.map((at) => (
              <th key={at} scope="col">
                {box('columns', at, `Column ${letterOf(at)}`, letterOf(at))}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((at) => {
            const row = sheet.rows[at]!;
            return (
              <tr key={at}>
                <th scope="row">{box('rows', at, `Line ${row.line}`, row.line)}</th>
                {columns.map((column) => (
                  <td key={column} dir="auto" class={lookOf(at, column)}>
                    {cellAt(row, column).slice(0, 60)}
                  </td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
      {(rows.length < sheet.rows.length || columns.length < sheet.width) && (
        <button type="button" class="text-button" onClick={() => setTimes(times * 3)}>
          Show more of the {formatNumber(sheet.rows.length)} by {formatNumber(sheet.width)}
        </button>
      )}
    </div>
  );
}
