import type { JSX } from 'preact';
import { ShowMore, useShortList } from '@components/ui/ShowMore';
import { cellAt, columnsOf, letterOf, type Reading } from '@lib/spreadsheet';
import { formatNumber } from '@lib/language';

/** Of a long sheet, the rows and columns shown at first. The last rows, and any in doubt, show too. */
const AT_FIRST = 40;
const LAST_ROWS = 5;

interface Props {
  reading: Reading<string, unknown>;
  onTick(side: 'rows' | 'columns', at: number, on: boolean): void;
}

/** The sheet as it was read, with a box for each row and each column. */
export function TickGrid({ reading: { sheet, ticks, doubts }, onTick }: Props): JSX.Element {
  const list = useShortList(AT_FIRST, 3);
  const doubted = new Set(doubts.map(({ row = '', column = '' }) => `${row} ${column}`));
  const doubtedRows = new Set(doubts.map(({ row }) => row));
  const rows = [...sheet.rows.keys()]
    .filter((at) => at < list.limit || at >= sheet.rows.length - LAST_ROWS || doubtedRows.has(at))
    .slice(0, 2 * list.limit);
  const columns = columnsOf(sheet).slice(0, list.limit);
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
      <ShowMore list={list} left={sheet.rows.length - rows.length + sheet.width - columns.length}>
        Show more of the {formatNumber(sheet.rows.length)} by {formatNumber(sheet.width)}
      </ShowMore>
    </div>
  );
}
