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
  type Plugin,
} from 'chart.js';
import { annotate } from './annotations';
import { datasetsOf, optionsOf } from './config';
import { marginOf } from './margin';
import { readPalette, readPrintPalette, type Palette } from './palette';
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

export interface Drawing {
  show(spec: ChartSpec): void;
  setPrinting(printing: boolean): void;
  destroy(): void;
}

export function draw(canvas: HTMLCanvasElement, first: ChartSpec): Drawing {
  let spec = first;
  let printing = false;
  let sharp = false;
  let chart: Chart | undefined;
  let size = '';
  let palette: Palette;
  const frame = canvas.parentElement!;
  const names: Plugin = {
    id: 'names',
    afterDatasetsDraw: (drawn) => annotate(drawn, spec, palette),
  };

  // A canvas keeps the colours and size it was drawn with, so each change draws it afresh.
  const redraw = (): void => {
    const onScreen = {
      width: frame.clientWidth,
      height: frame.clientHeight,
      sharpness: sharp ? PRINT.sharpness : devicePixelRatio,
    };
    const { width, height, sharpness } = printing ? PRINT : onScreen;
    if (width === 0) return;
    palette = (printing ? readPrintPalette : readPalette)(canvas, spec);
    const data = { labels: [...spec.labels], datasets: datasetsOf(spec, palette) };
    const margin = marginOf(canvas, width, spec, palette);
    const options = { ...optionsOf(spec, palette, margin), devicePixelRatio: sharpness };

    if (chart && size === `${width} ${height} ${sharpness}`) {
      Object.assign(chart, { data, options }).update();
    } else {
      // Resizing would lay it out twice.
      chart?.destroy();
      size = `${width} ${height} ${sharpness}`;
      Object.assign(canvas, { width, height });
      chart = new Chart(canvas, { type: 'bar', data, options, plugins: [names] }) as Chart;
    }
  };

  // Sent just before it is saved as a picture, which is shown far larger than the page shows it.
  canvas.addEventListener('sharpen', () => {
    sharp = true;
    redraw();
  });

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
      chart?.destroy();
    },
  };
}
