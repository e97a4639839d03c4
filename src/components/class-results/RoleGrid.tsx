import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ColumnRole, Layout, Pool, RowRole, SheetReading } from '@lib/class-results';
import { TOTALS } from '@lib/rules';
import { formatNumber } from '@lib/text';

const ROW_NAMES = { heading: 'Heading', result: 'Result', summary: 'Summary', unused: 'Not used' };
const COLUMN_NAMES: Record<string, string> = {
  name: 'Name',
  numbering: 'Numbering',
  die: 'A die',
  total: 'A total',
  wait: 'Wait',
  frequency: 'Frequency',
  unused: 'Not used',
  unknown: 'Choose…',
};

/** Of a long sheet, the rows shown at first. Those at the end, and any that are not plain results, are shown too. */
const FIRST_ROWS = 40;
const LAST_ROWS = 5;
const FIRST_COLUMNS = 40;

interface MenuProps<Role> {
  label: string;
  roles: readonly Role[];
  role: Role;
  name(role: Role): string;
  onChange(role: Role): void;
}

function RoleMenu<Role>({ label, roles, role, name, onChange }: MenuProps<Role>): JSX.Element {
  const options = roles.includes(role) ? roles : [role, ...roles];
  return (
    <select
      class={typeof role === 'number' ? 'narrow' : undefined}
      aria-label={label}
      value={String(role)}
      onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex]!)}
    >
      {options.map((option) => (
        <option key={String(option)} value={String(option)}>
          {name(option)}
        </option>
      ))}
    </select>
  );
}

interface Props {
  pool: Pool;
  layout: Layout;
  problems: SheetReading['problems'];
  onChange(layout: Layout): void;
}

/** The sheet as it was parsed, with a menu for what each column and each row is. */
export function RoleGrid({ pool, layout, problems, onChange }: Props): JSX.Element {
  const [times, setTimes] = useState(1);
  const { grid, rows, columns } = layout;
  const own: ColumnRole[] =
    pool === 'totals' ? ['die', 'total', 'frequency', ...TOTALS] : ['wait', 'frequency'];
  const change = <Role,>(roles: Role[], at: number, role: Role): Role[] =>
    roles.map((old, each) => (each === at ? role : old));
  const filled = grid.rows.flatMap((row, at) => (row.some(({ text }) => text) ? at : []));
  const isNotable = (at: number): boolean =>
    rows[at] !== 'result' || grid.rows[at]!.some((cell) => problems.has(cell));
  const shownRows = filled
    .filter(
      (at, order) =>
        order < FIRST_ROWS * times || order >= filled.length - LAST_ROWS || isNotable(at),
    )
    .slice(0, 2 * FIRST_ROWS * times);
  const shownColumns = columns.slice(0, FIRST_COLUMNS * times);
  const lookOf = (role: ColumnRole | RowRole): string | undefined =>
    /unused|numbering|summary/.test(`${role}`) ? 'left-out' : undefined;

  return (
    // eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls by keyboard
    <div class="role-grid" tabIndex={0} role="group" aria-label="Your sheet">
      <table>
        <thead>
          <tr>
            <th scope="col">{grid.turned ? 'Turned' : 'Line'}</th>
            {shownColumns.map((role, at) => (
              <th key={at} scope="col">
                <RoleMenu
                  label={`Column ${at + 1}`}
                  roles={['name', 'numbering', ...own, 'unused'] as ColumnRole[]}
                  role={role}
                  name={(each) => COLUMN_NAMES[each] ?? `${each}s`}
                  onChange={(chosen) =>
                    onChange({ ...layout, columns: change(columns, at, chosen) })
                  }
                />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shownRows.map((at) => {
            const row = grid.rows[at]!;
            const line = grid.turned ? at + 1 : row[0]!.line;
            return (
              <tr key={at} class={rows[at] === 'heading' ? 'heads' : lookOf(rows[at]!)}>
                <th scope="row">
                  {line}{' '}
                  <RoleMenu
                    label={`Row ${line}`}
                    roles={Object.keys(ROW_NAMES) as RowRole[]}
                    role={rows[at]!}
                    name={(each) => ROW_NAMES[each]}
                    onChange={(chosen) => onChange({ ...layout, rows: change(rows, at, chosen) })}
                  />
                </th>
                {shownColumns.map((role, column) => (
                  <td
                    key={column}
                    dir="auto"
                    class={
                      role === 'unknown' || problems.has(row[column]!) ? 'faulty' : lookOf(role)
                    }
                  >
                    {row[column]?.text.slice(0, 60)}
                  </td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
      {(shownRows.length < filled.length || shownColumns.length < columns.length) && (
        <button type="button" class="text-button" onClick={() => setTimes(times * 3)}>
          Show more of the {formatNumber(filled.length)} by {formatNumber(columns.length)}
        </button>
      )}
    </div>
  );
}
