import { formatPercent, formatShort, formatShortPercent } from '@lib/language';
import type { ChartSpec, DataTable } from './spec';

export function formatValue(value: number | null, { percent }: ChartSpec): string {
  if (value === null) return '–';
  return percent ? formatPercent(value) : formatShort(value);
}

export function formatTick(value: number, { percent }: ChartSpec): string {
  return percent ? formatShortPercent(value) : formatShort(value);
}

export function tableOf(spec: ChartSpec): DataTable {
  const { table, xTitle, labels, series } = spec;
  const cells = (row: number): string[] =>
    series.map(({ values }) => formatValue(values[row] ?? null, spec));
  return (
    table ?? {
      headings: [xTitle, ...series.map(({ label }) => label)],
      rows: labels.map((label, row) => [label, ...cells(row)]),
    }
  );
}
