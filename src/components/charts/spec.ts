/** Observed values are bars; exact values are a line. */
export interface Series {
  readonly label: string;
  readonly kind: 'bars' | 'line' | 'steps';
  /** One for each of the chart's labels; null leaves a gap. */
  readonly values: readonly (number | null)[];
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
}

/** What was seen as bars and, unless it is hidden, what is exact as a line. */
export function seenBesideExact(
  label: string,
  seen: readonly (number | null)[],
  exact: readonly number[] | false,
): Series[] {
  const bars: Series = { label, kind: 'bars', values: seen };
  return exact ? [bars, { label: 'Exact', kind: 'line', values: exact }] : [bars];
}

/** A round top for an axis, with room for luck above this value. */
export function roomAbove(value: number): number {
  const unit = 10 ** Math.floor(Math.log10(value));
  return unit * [1.5, 2, 2.5, 3, 4, 5, 6, 8, 10, 15].find((top) => top * unit >= value * 1.25)!;
}
