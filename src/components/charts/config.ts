import type { ChartDataset, ChartOptions, PointStyle, Scale } from 'chart.js';
import { formatTick, formatValue } from './format';
import type { Palette } from './palette';
import { highestOf, isNamedInMargin, type ChartSpec } from './spec';

// Racing lines differ in dash and in the shape of their points, as well as in colour.
const DASHES = [[], [9, 4], [2, 4], [], [9, 4], [2, 4]];
export const SHAPES: readonly PointStyle[] = [
  'circle',
  'rect',
  'triangle',
  'rectRot',
  'crossRot',
  'cross',
];
const TICK_STEPS = [1, 2, 5, 10, 20, 25, 50, 100, 200, 250, 500, 1000];

/** Past this many, bars touch and read as an area. */
const MOST_SEPARATE_BARS = 60;
const MOST_DOTS = 20;

export function datasetsOf(spec: ChartSpec, palette: Palette): ChartDataset<'bar' | 'line'>[] {
  const count = spec.labels.length;
  const isTail = (index: number): boolean => !!spec.tail && index === count - 1;

  return spec.series.map(({ label, kind, values, second }, seat) => {
    const colour = palette.series[seat]!.fill;
    const data = [...values];
    if (kind === 'bars') {
      const apart = count <= MOST_SEPARATE_BARS;
      return {
        type: 'bar',
        label,
        data,
        order: 1,
        backgroundColor: data.map((_, index) =>
          index === spec.highlight ? palette.highlight : isTail(index) ? palette.tail : colour,
        ),
        categoryPercentage: apart ? 0.86 : 1,
        barPercentage: 1,
        borderRadius: apart ? 2 : 0,
        inflateAmount: apart ? 0 : 0.5,
      };
    }
    const racing = kind === 'steps';
    const hasPoint = (at: number): boolean =>
      racing
        ? at > 0 && data[at] !== data[at - 1]
        : second || (count <= MOST_DOTS && !isNamedInMargin(spec)) || isTail(at);
    return {
      type: 'line',
      label,
      data,
      clip: false,
      spanGaps: kind === 'trace',
      backgroundColor: colour,
      borderColor: colour,
      borderWidth: palette.font.size / (kind === 'trace' ? 5 : 6),
      borderJoinStyle: 'round',
      borderDash: racing ? DASHES[seat] : kind === 'line' && isNamedInMargin(spec) ? DASHES[1] : [],
      stepped: racing,
      pointStyle: SHAPES[racing ? seat : Number(!!second)],
      pointRadius: data.map((_, at) => (hasPoint(at) ? palette.font.size / (racing ? 3 : 4.5) : 0)),
      segment: spec.tail
        ? { borderColor: ({ p1DataIndex }) => (isTail(p1DataIndex) ? 'transparent' : colour) }
        : undefined,
    };
  });
}

/** Labels at round intervals that fit the width, and always the tail's. */
function chooseTicks(
  scale: Scale,
  { labels, tail, labelEvery }: ChartSpec,
  fontSize: number,
): void {
  const longest = labels.reduce((most, { length }) => Math.max(most, length), 0);
  const room = (scale.chart.width - 4 * fontSize) / labels.length;
  const needed = (longest * 0.58 + (longest > 2 ? 0.9 : 0.15)) * fontSize;
  const steps = labelEvery ? [1, 2, 3].map((times) => times * labelEvery) : TICK_STEPS;
  const step =
    steps.find((each) => each * room >= needed + (each > 1 ? fontSize / 2 : 0)) ?? labels.length;
  // Counting from 1, the round numbers are one place early.
  const shift = labels[0] === '1' && step > 2 && !labelEvery ? 1 : 0;
  const last = labels.length - 1;
  scale.ticks = scale.ticks.filter(({ value }) =>
    tail && (last - value) * room < needed ? value === last : (value + shift) % step === 0,
  );
}

export function optionsOf(spec: ChartSpec, palette: Palette, margin: number): ChartOptions {
  const { font, softInk: color } = palette;
  const fits = spec.series.every((series) => highestOf(series) <= (spec.yMax ?? 0));
  return {
    animation: false,
    responsive: false,
    // The top margin holds the names of the marks.
    layout: { padding: { top: font.size * (spec.marks ? 2.2 : 0.9), right: margin } },
    interaction: { mode: 'index', intersect: false },
    scales: {
      x: {
        title: { display: true, text: spec.xTitle, color, font, padding: 0 },
        offset: !isNamedInMargin(spec),
        grid: { drawOnChartArea: false, offset: false, tickColor: color, tickLength: 5 },
        border: { color },
        ticks: { color, font, maxRotation: 0, autoSkip: false },
        afterBuildTicks: (scale) => chooseTicks(scale, spec, font.size),
      },
      y: {
        title: { display: true, text: spec.yTitle, color, font, padding: 0 },
        min: 0,
        max: fits ? spec.yMax : undefined,
        grid: { color: palette.grid, drawTicks: false },
        border: { display: false },
        ticks: {
          color,
          font,
          padding: 6,
          maxTicksLimit: 7,
          includeBounds: false,
          precision: spec.percent ? undefined : 0,
          callback: (value) => formatTick(Number(value), spec),
        },
      },
    },
    plugins: {
      tooltip: {
        titleFont: font,
        bodyFont: font,
        displayColors: false,
        callbacks: {
          title: ([item]) => `${spec.xTitle}: ${item?.label}`,
          label: ({ dataset, raw }) =>
            `${dataset.label}: ${formatValue(raw as number | null, spec)}`,
        },
      },
    },
  };
}
