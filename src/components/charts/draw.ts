// The only module that loads Chart.js. Reach it with a dynamic import.
import {
  BarController,
  BarElement,
  CategoryScale,
  Chart,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
} from 'chart.js';
import { annotate } from './annotations';
import { datasetsOf, optionsOf } from './config';
import { marginOf } from './margin';
import { readPalette, readPrintPalette } from './palette';
import type { ChartSpec } from './spec';

Chart.register(
  BarController,
  BarElement,
  CategoryScale,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
);

/** The text width of A4 or Letter paper, in CSS pixels, and enough dots to look sharp on it. */
const PRINT = { width: 700, height: 260, sharpness: 3 };

const BARE = { responsive: false, animation: false, maintainAspectRatio: false } as const;

export interface Drawing {
  show(spec: ChartSpec): void;
  setPrinting(printing: boolean): void;
  destroy(): void;
}

export function draw(canvas: HTMLCanvasElement, first: ChartSpec): Drawing {
  let spec = first;
  let printing = false;
  let palette = readPalette(canvas, spec);
  const frame = canvas.parentElement!;

  const chart: Chart = new Chart(canvas, {
    type: 'bar',
    data: { datasets: [] },
    options: BARE,
    plugins: [
      {
        id: 'names',
        afterDatasetsDraw(drawn) {
          if (drawn.data.datasets.length > 0) annotate(drawn as Chart, spec, palette);
        },
      },
    ],
  }) as Chart;

  // A canvas keeps the colours and size it was drawn with, so each change draws it afresh.
  const redraw = (): void => {
    const { width, height } = printing
      ? PRINT
      : { width: frame.clientWidth, height: frame.clientHeight };
    if (width === 0) return;
    const devicePixelRatio = printing ? PRINT.sharpness : window.devicePixelRatio;
    // Resizing draws too, so it is done while there is nothing to draw.
    if (
      width !== chart.width ||
      height !== chart.height ||
      devicePixelRatio !== chart.currentDevicePixelRatio
    ) {
      chart.data.datasets = [];
      chart.options = { ...BARE, devicePixelRatio };
      chart.update();
      chart.resize(width, height);
    }
    palette = (printing ? readPrintPalette : readPalette)(canvas, spec);
    chart.data.labels = [...spec.labels];
    chart.data.datasets = datasetsOf(spec, palette);
    chart.options = {
      ...optionsOf(spec, palette, marginOf(chart, spec, palette)),
      ...BARE,
      devicePixelRatio,
    };
    chart.update();
  };

  // This also makes the first drawing.
  const resizes = new ResizeObserver(() => printing || redraw());
  resizes.observe(frame);
  const scheme = matchMedia('(prefers-color-scheme: dark)');
  scheme.addEventListener('change', redraw);
  const themes = new MutationObserver(() => printing || redraw());
  themes.observe(document.documentElement, { attributeFilter: ['data-theme'] });

  return {
    show(next) {
      spec = next;
      redraw();
    },
    setPrinting(now) {
      printing = now;
      redraw();
    },
    destroy() {
      resizes.disconnect();
      themes.disconnect();
      scheme.removeEventListener('change', redraw);
      chart.destroy();
    },
  };
}
