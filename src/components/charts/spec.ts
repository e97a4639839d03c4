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
