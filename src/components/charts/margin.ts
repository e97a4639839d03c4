import type { Chart } from 'chart.js';
import { drawPoint } from 'chart.js/helpers';
import { SHAPES } from './config';
import type { Palette } from './palette';
import { spreadOut } from './spread-out';
import { isNamedInMargin, type ChartSpec } from './spec';

/** Room before a name for its thread and its shape, in ems. */
const LEAD = 2;

/** How wide the right-hand margin must be. A long name is cut short rather than crowd the lines. */
export function marginOf(
  canvas: HTMLCanvasElement,
  width: number,
  spec: ChartSpec,
  { font }: Palette,
): number {
  if (!isNamedInMargin(spec)) return 4;
  const ctx = canvas.getContext('2d')!;
  // eslint-disable-next-line baseline/use-baseline -- dated by a later refinement
  ctx.font = `700 ${font.size}px ${font.family}`;
  const widest = Math.max(...spec.series.map(({ label }) => ctx.measureText(label).width));
  return Math.min(widest + LEAD * font.size + 2, width * 0.36);
}

/** Names stand in the order in which their lines end, each joined to its own by a thread. */
export function nameInMargin(chart: Chart, spec: ChartSpec, palette: Palette): void {
  const { ctx, chartArea, scales } = chart;
  const em = palette.font.size;
  const ends = spec.series.flatMap(({ values }, seat) => {
    const at = values.reduce<number>((last, value, at) => (value === null ? last : at), -1);
    if (at < 0) return [];
    return { seat, x: scales.x!.getPixelForValue(at), y: scales.y!.getPixelForValue(values[at]!) };
  });
  const places = spreadOut(
    ends.map(({ y }) => y),
    em * 1.25,
    { min: em, max: chartArea.bottom - em / 2 },
  );
  const left = chartArea.right + LEAD * em;
  ctx.textBaseline = 'middle';

  ends.forEach(({ seat, x, y }, order) => {
    const { label, kind, second } = spec.series[seat]!;
    const place = places[order]!;
    ctx.strokeStyle = ctx.fillStyle = palette.series[seat]!.text;
    ctx.lineWidth = 1;
    ctx.beginPath();
    ctx.moveTo(x, y);
    ctx.lineTo(left - em * 0.8, place);
    // From further off, a thread would look like more of the line.
    if (chartArea.right - x < em) ctx.stroke();
    ctx.lineWidth = em / 6;
    const pointStyle = SHAPES[kind === 'steps' ? seat : Number(!!second)]!;
    if (kind !== 'line')
      drawPoint(ctx, { pointStyle, radius: em / 3, borderWidth: 1 }, left - em * 0.6, place);

    const letters = [...label];
    const cut = (): string => letters.join('') + (letters.join('') === label ? '' : '…');
    while (letters[1] && left + ctx.measureText(cut()).width > chart.width) letters.pop();
    ctx.fillText(cut(), left, place);
  });
}
