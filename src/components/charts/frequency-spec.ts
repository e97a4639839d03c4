import { sum } from '@lib/rules';
import { formatNumber, formatPercent, formatShort } from '@lib/language';
import { highestOf, roomAbove, type ChartSpec, type DataTable, type Series } from './spec';
import { words } from './words';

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
  const whose = (label: string, column: keyof typeof words.columns): string =>
    tallies[1] ? words.columnFor(label, column) : words.columns[column];
  const columns = tallies.flatMap(({ label, counts }) => {
    const throws = sum(counts);
    const share = (count: number): string => (throws > 0 ? formatPercent(count / throws) : '–');
    return [
      [whose(label, 'frequency'), ...counts.map((count) => formatNumber(count))],
      ...(chances
        ? [[whose(label, 'expected'), ...chances.map((chance) => formatShort(chance * throws))]]
        : []),
      [whose(label, 'relative'), ...counts.map(share)],
    ];
  });
  if (chances) columns.push([words.probability, ...chances.map((chance) => formatPercent(chance))]);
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
    const label = relative ? words.probability : words.expected;
    series.push({
      label,
      kind: 'line',
      values: chances.map((chance) => chance * (relative ? 1 : throws)),
    });
  }
  return {
    labels: outcomes.map(String),
    xTitle,
    yTitle: words.columns[relative ? 'relative' : 'frequency'],
    series,
    yMax: Math.min(
      relative ? 1 : Infinity,
      roomAbove(Math.max(relative ? 0.1 : 4, ...series.map(highestOf))),
    ),
    percent: relative,
    table: frequencyTable(frequencies),
  };
}
