import { formatPercent, formatShort } from '@lib/text';
import type { ChartSpec } from './spec';

export function formatValue(value: number | null, { percent }: ChartSpec): string {
  if (value === null) return '–';
  return percent ? formatPercent(value) : formatShort(value);
}
