import type { JSX } from 'preact';
import type { Distribution } from '@lib/probability';
import { longestToExpect, type Summary } from '@lib/statistics';
import { formatShort } from '@lib/language';
import { Table } from './Table';
import { words } from './words';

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
  const longest = exact && seen && words.figures.about(longestToExpect(exact, seen.runs));
  const rows = [
    [words.figures.mean, show(seen?.mean), show(exact?.mean, '?')],
    [words.figures.median, show(seen?.median), show(exact?.median, '?')],
    [words.figures.ninetieth, show(seen?.ninetieth), show(exact?.percentile(0.9), '?')],
    [words.figures.shortest, show(seen?.shortest), ''],
    [words.figures.longest, show(seen?.longest), longest ?? ''],
  ];
  return (
    <Table class="figures" headings={[words.axes.throws, label, words.expected]} rows={rows} />
  );
}
