import { sum } from '@lib/rules';
import { formatNumber, formatPercent, formatShort } from '@lib/language';
import { highestOf, roomAbove, type ChartSpec, type DataTable, type Series } from './spec';

/** How often each outcome came up for one thrower. */
interface Tally {
  readonly label: string;
  readonly counts: readonly number[];
}

interface Frequencies {
  readonly xTitle: string;
  readonly outcomes: readonly number[];
  readonly tallies: readonly Tally[];
  /** Without them, what to expect is left to be guessed. */
  readonly chances?: readonly number[];
  readonly relative?: boolean;
}

function frequencyTable({ xTitle, outcomes, tallies, chances }: Frequencies): DataTable {
  const whose = (label: string, heading: string): string =>
    tallies[1] ? `${label}: ${heading.toLowerCase()}` : heading;
  const columns = tallies.flatMap(({ label, counts }) => {
    const throws = sum(counts);
    const share = (count: number): string => (throws > 0 ? formatPercent(count / throws) : '–');
    return [
      [whose(label, 'Frequency'), ...counts.map((count) => formatNumber(count))],
      ...(chances
        ? [
            [
              whose(label, 'Expected frequency'),
              ...chances.map((chance) => formatShort(chance * throws)),
            ],
          ]
        : []),
      [whose(label, 'Relative frequency'), ...counts.map(share)],
    ];
  });
  if (chances) columns.push(['Probability', ...chances.map((chance) => formatPercent(chance))]);
  const [headings, ...rows] = [xTitle, ...outcomes].map((first, row) => [
    String(first),
    ...columns.map((column) => column[row]!),
  ]);
  return { headings: headings!, rows };
}

/** Tallies of different sizes can be compared only as shares, so two are always relative. */
export function frequencySpec(frequencies: Frequencies): ChartSpec {
  const { xTitle, outcomes, tallies, chances } = frequencies;
  const relative = frequencies.relative || tallies.length > 1;
  const throws = sum(tallies[0]!.counts);
  const series = tallies.map(({ label, counts }, order): Series => {
    const whole = relative ? sum(counts) || 1 : 1;
    return { label, kind: 'bars', second: order > 0, values: counts.map((count) => count / whole) };
  });
  if (chances && (relative || throws > 0)) {
    const label = relative ? 'Probability' : 'Expected';
    series.push({
      label,
      kind: 'line',
      values: chances.map((chance) => chance * (relative ? 1 : throws)),
    });
  }
  return {
    labels: outcomes.map(String),
    xTitle,
    yTitle: relative ? 'Relative frequency' : 'Frequency',
    series,
    yMax: Math.min(
      relative ? 1 : Infinity,
      roomAbove(Math.max(relative ? 0.1 : 4, ...series.map(highestOf))),
    ),
    percent: relative,
    table: frequencyTable(frequencies),
  };
}
