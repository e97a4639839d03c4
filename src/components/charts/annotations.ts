import type { Chart } from 'chart.js';
import { nameInMargin } from './margin';
import type { Palette } from './palette';
import { highestOf, isNamedInMargin, type ChartSpec, type Series } from './spec';

const GAP = 5;

interface Sheet {
  readonly chart: Chart;
  readonly spec: ChartSpec;
  readonly palette: Palette;
  /** Where names have been written so far. */
  readonly taken: { left: number; right: number; y: number }[];
}

/** Draws the marks, and writes each series' name beside it in place of a legend. */
export function annotate(chart: Chart, spec: ChartSpec, palette: Palette): void {
  const sheet: Sheet = { chart, spec, palette, taken: [] };
  const { ctx } = chart;
  ctx.save();
  // eslint-disable-next-line baseline/use-baseline -- dated by a later refinement
  ctx.font = `700 ${palette.font.size}px ${palette.font.family}`;
  ctx.lineJoin = 'round';
  drawMarks(sheet);
  if (isNamedInMargin(spec)) nameInMargin(chart, spec, palette);
  // Lone bars need no name, and one would seem to point at a single bar.
  else if (spec.series.length > 1) {
    spec.series.forEach((series, index) => {
      if (highestOf(series) > 0) nameSeries(sheet, series, palette.series[index]!.text);
    });
  }
  ctx.restore();
}

function xOf({ chart: { scales } }: Sheet, at: number): number {
  const first = scales.x!.getPixelForValue(0);
  return first + at * (scales.x!.getPixelForValue(1) - first);
}

function yOf({ chart }: Sheet, value: number): number {
  return chart.scales.y!.getPixelForValue(value);
}

function stroke({ chart: { ctx } }: Sheet, colour: string, x: number, ys: [number, number]): void {
  ctx.strokeStyle = colour;
  ctx.lineWidth = 1.25;
  ctx.beginPath();
  ctx.moveTo(x, ys[0]);
  ctx.lineTo(x, ys[1]);
  ctx.stroke();
}

/** Writes as near as it can to (x, y), inside the chart and clear of other names. Returns its y. */
function write(sheet: Sheet, text: string, colour: string, x: number, wantedY: number): number {
  const { chart, palette, taken } = sheet;
  const { ctx } = chart;
  const { width } = ctx.measureText(text);
  const height = palette.font.size * 1.2;
  const left = Math.max(0, Math.min(x, chart.width - width - 2));
  const right = left + width;
  const isFree = (y: number): boolean =>
    y >= palette.font.size &&
    !taken.some((t) => left < t.right + GAP && t.left < right + GAP && Math.abs(t.y - y) < height);

  let y = wantedY;
  // Up a little, down a little further, and so on.
  for (let step = 1; !isFree(y); step++) y += step % 2 ? -step : step;
  taken.push({ left, right, y });
  ctx.strokeStyle = palette.paper;
  ctx.lineWidth = 5;
  ctx.strokeText(text, left, y);
  ctx.fillStyle = colour;
  ctx.fillText(text, left, y);
  return y;
}

/** The first of several marks is named on its left, so that close ones stay readable. */
function drawMarks(sheet: Sheet): void {
  const { chart, spec, palette } = sheet;
  const marks = [...(spec.marks ?? [])].sort((one, other) => one.at - other.at);
  const y = palette.font.size * 1.2;
  chart.ctx.setLineDash([4, 4]);
  for (const { at } of marks)
    stroke(sheet, palette.ink, xOf(sheet, at), [4, chart.chartArea.bottom]);
  chart.ctx.setLineDash([]);
  marks.forEach(({ label, at }, index) => {
    const x = xOf(sheet, at);
    const { width } = chart.ctx.measureText(label);
    const onLeft = (index === 0 && marks.length > 1) || x + GAP + width > chart.width;
    const left = onLeft ? x - GAP - width : x + GAP;
    write(sheet, label, palette.ink, left, y);
  });
}

/** Bars and lines are named in the clear space above their longer slope, with a thread to each. */
function nameSeries(sheet: Sheet, series: Series, colour: string): void {
  const { chart, spec, palette } = sheet;
  const { label, kind, values, second } = series;
  const guide = spec.series.find((each) => each.kind === 'line') ?? series;
  const peak = guide.values.indexOf(highestOf(guide));
  const last = values.length - 1;
  const foot = peak > last * 0.6 ? 0 : last;
  const share = second ? 0.95 : kind === 'bars' ? 0.3 : 0.62;
  // Rounding them apart keeps two names off one bar, where there are few.
  const steps = Math[kind === 'bars' ? 'round' : 'ceil'](Math.abs(foot - peak) * share);
  const wanted = peak + Math.sign(foot - peak) * steps;
  const distance = (index: number): number => (values[index] ? Math.abs(index - wanted) : Infinity);
  const at = values.reduce<number>((best, _, i) => (distance(i) < distance(best) ? i : best), 0);

  const { x } = chart.getDatasetMeta(spec.series.indexOf(series)).data[at]!;
  const { width } = chart.ctx.measureText(label);
  const left = Math.min(foot === 0 ? x - width + GAP : x - GAP, chart.width - width);
  const reach = (xOf(sheet, 1) - xOf(sheet, 0)) / 2 + GAP;
  const isBelow = (index: number): boolean =>
    xOf(sheet, index) > left - reach && xOf(sheet, index) < left + width + reach;
  const skyline = spec.series.map((each) =>
    highestOf({ values: each.values.filter((_, index) => isBelow(index)) }),
  );
  const y = write(sheet, label, colour, left, yOf(sheet, Math.max(...skyline)) - palette.font.size);
  const top = yOf(sheet, values[at]!);
  if (y + GAP >= top) return;
  // A line may run along the tops of the bars, so their thread goes on to a dot inside one.
  const depth = Math.min(palette.font.size, (chart.chartArea.bottom - top) / 2);
  stroke(sheet, colour, x, [y + GAP, kind === 'bars' ? top + depth : top]);
  if (kind !== 'bars' || depth < GAP) return;
  chart.ctx.beginPath();
  chart.ctx.arc(x, top + depth, Math.min(palette.font.size / 5, reach / 3), 0, 2 * Math.PI);
  chart.ctx.fillStyle = palette.paper;
  chart.ctx.fill();
  chart.ctx.stroke();
}
