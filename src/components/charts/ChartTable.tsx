import type { JSX } from 'preact';
import { formatValue } from './format';
import type { ChartSpec } from './spec';

export function ChartTable({ title, spec }: { title: string; spec: ChartSpec }): JSX.Element {
  return (
    <details class="chart-table screen-only">
      <summary>Data table</summary>
      {/* eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls by keyboard */}
      <div tabIndex={0} role="group" aria-label={`Data: ${title}`}>
        <table>
          <thead>
            <tr>
              <th scope="col">{spec.xTitle}</th>
              {spec.series.map(({ label }) => (
                <th key={label} scope="col">
                  {label}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {spec.labels.map((label, row) => (
              <tr key={label}>
                <th scope="row">{label}</th>
                {spec.series.map((series) => (
                  <td key={series.label}>{formatValue(series.values[row] ?? null, spec)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </details>
  );
}
