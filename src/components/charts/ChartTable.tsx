import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatValue } from './format';
import type { ChartSpec } from './spec';

/** Its rows exist only while it is open, because a busy chart changes many times a second. */
export function ChartTable({ title, spec }: { title: string; spec: ChartSpec }): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <details
      class="chart-table screen-only"
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>Data table</summary>
      {/* eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls by keyboard */}
      <div tabIndex={0} role="group" aria-label={`Data: ${title}`}>
        <table>
          <thead>
            <tr>
              <th scope="col">{spec.xTitle}</th>
              {spec.series.map(({ label }, column) => (
                <th key={column} scope="col">
                  {label}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {open &&
              spec.labels.map((label, row) => (
                <tr key={row}>
                  <th scope="row">{label}</th>
                  {spec.series.map((series, column) => (
                    <td key={column}>{formatValue(series.values[row] ?? null, spec)}</td>
                  ))}
                </tr>
              ))}
          </tbody>
        </table>
      </div>
    </details>
  );
}
