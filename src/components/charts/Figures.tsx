import type { JSX } from 'preact';
import type { Distribution } from '@lib/probability';
import { longestToExpect, type Summary } from '@lib/statistics';
import { formatNumber, formatShort } from '@lib/language';
import { Table } from './Table';

interface Props {
  /** The heading over what was seen. */
  label: string;
  seen?: Summary;
  /** Without it, the exact figures are left to be guessed. */
  exact?: Distribution;
}

export function Figures({ label, seen, exact }: Props): JSX.Element {
  const show = (value?: number, blank: string = '–'): string =>
    value === undefined ? blank : formatShort(value, 2);
  const longest = exact && seen && `about ${formatNumber(longestToExpect(exact, seen.runs))}`;
  const rows = [
    ['Mean', show(seen?.mean), show(exact?.mean, '?')],
    ['Median', show(seen?.median), show(exact?.median, '?')],
    ['90th percentile', show(seen?.ninetieth), show(exact?.percentile(0.9), '?')],
    ['Shortest', show(seen?.shortest), ''],
    ['Longest', show(seen?.longest), longest ?? ''],
  ];
  return <Table class="figures" headings={['Throws', label, 'Expected']} rows={rows} />;
}
