import type { Chart } from 'chart.js';
import type { ChartSpec } from './spec';

export interface Palette {
  readonly ink: string;
  readonly paper: string;
  readonly series: readonly string[];
}

const LINE_HEIGHT = 17;

/** Draws the marks, and writes each series' name beside it in place of a legend. */
export function annotate(chart: Chart, spec: ChartSpec, palette: Palette): void {
  const { ctx, chartArea, scales } = chart;
  const taken: { left: number; right: number; y: number }[] = [];

  const write = (text: string, x: number, wantedY: number, colour: string): void => {
    const { width } = ctx.measureText(text);
    const left = Math.max(chartArea.left + 4, Math.min(x, chartArea.right - width));
    const clashes = (y: number): boolean =>
      taken.some(
        (t) => left < t.right + 6 && t.left < left + width + 6 && Math.abs(t.y - y) < LINE_HEIGHT,
      );
    let y = Math.max(LINE_HEIGHT, wantedY);
    while (clashes(y)) y += 2;
    taken.push({ left, right: left + width, y });
    ctx.strokeStyle = palette.paper;
    ctx.lineWidth = 4;
    ctx.strokeText(text, left, y);
    ctx.fillStyle = colour;
    ctx.fillText(text, left, y);
  };

  ctx.save();
  ctx.font = `700 14px ${getComputedStyle(chart.canvas).fontFamily}`;
  ctx.lineJoin = 'round';

  const first = scales.x!.getPixelForValue(0);
  const step = scales.x!.getPixelForValue(1) - first;
  const marks = (spec.marks ?? []).map(({ label, at }) => ({ label, x: first + at * step }));
  ctx.strokeStyle = palette.ink;
  ctx.setLineDash([4, 4]);
  for (const { x } of marks) {
    ctx.beginPath();
    ctx.moveTo(x, 4);
    ctx.lineTo(x, chartArea.bottom);
    ctx.stroke();
  }
  ctx.setLineDash([]);
  for (const { label, x } of marks) write(label, x + 5, 0, palette.ink);

  spec.series.forEach(({ label, kind, values }, index) => {
    const highest = Math.max(...values.map((value) => value ?? 0));
    if (highest === 0) return;
    const peak = kind === 'steps' ? values.lastIndexOf(highest) : values.indexOf(highest);
    const y = Math.max(chartArea.top, scales.y!.getPixelForValue(highest));
    write(label, first + peak * step + 8, y - 7, palette.series[index]!);
  });
  ctx.restore();
}
