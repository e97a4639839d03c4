import { words } from './words';
/**
 * What was seen is `bars`, or a `trace` when it changes as throws go on; what is exact is a `line`.
 * Each player in a race is `steps`.
 */
export interface Series {
  readonly label: string;
  readonly kind: 'bars' | 'line' | 'trace' | 'steps';
  /** One for each of the chart's labels; null leaves a gap. */
  readonly values: readonly (number | null)[];
  /** Drawn in the second colour, to stand beside another of its kind. */
  readonly second?: boolean;
}

/** The first of each row heads it. */
export interface DataTable {
  readonly headings: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

/** A labelled upright line. `at` counts labels from 0, and may fall between two. */
export interface Mark {
  readonly label: string;
  readonly at: number;
}

/** All that a chart shows, as plain data. It feeds both the picture and its table. */
export interface ChartSpec {
  readonly labels: readonly string[];
  readonly xTitle: string;
  readonly yTitle: string;
  readonly series: readonly Series[];
  readonly marks?: readonly Mark[];
  /** Holds the top of the axis steady while the values change. It gives way rather than clip. */
  readonly yMax?: number;
  /** Values are chances from 0 to 1, shown as percentages. */
  readonly percent?: boolean;
  /** The last label gathers everything beyond the others, so it is drawn apart from them. */
  readonly tail?: boolean;
  /** The bar to pick out, counting from 0. */
  readonly highlight?: number;
  /** Labels the axis at this interval only. */
  readonly labelEvery?: number;
  /** For a table that says more than the picture. */
  readonly table?: DataTable;
}

/** What was seen as bars and, unless it is hidden, what is exact as a line. */
export function seenBesideExact(
  label: string,
  seen: readonly (number | null)[],
  exact: readonly number[] | false,
  exactLabel: string = words.exact,
): Series[] {
  const bars: Series = { label, kind: 'bars', values: seen };
  return exact ? [bars, { label: exactLabel, kind: 'line', values: exact }] : [bars];
}

/** A round top for an axis, with room for luck above this value. */
export function roomAbove(value: number): number {
  const unit = 10 ** Math.floor(Math.log10(value));
  return unit * [1.5, 2, 2.5, 3, 4, 5, 6, 8, 10, 15].find((top) => top * unit >= value * 1.25)!;
}

export function highestOf({ values }: Pick<Series, 'values'>): number {
  return values.reduce<number>((most, value) => Math.max(most, value ?? 0), 0);
}

/** Lines that run to the right-hand edge are named in a margin there. */
export function isNamedInMargin({ series }: ChartSpec): boolean {
  return series.some(({ kind }) => kind === 'steps' || kind === 'trace');
}

export function hasResults({ series }: ChartSpec): boolean {
  return series.some((each) => each.kind !== 'line' && highestOf(each) > 0);
}
