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
  type ChartDataset,
  type ChartOptions,
} from 'chart.js';
import { formatShort } from '@lib/text';
import { annotate, type Palette } from './annotations';
import { formatValue } from './format';
import type { ChartSpec, Series } from './spec';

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

// Racing lines differ in dash as well as colour.
const DASHES = [[], [8, 4], [2, 4], [12, 4, 2, 4], [5, 5], [14, 5]];

export interface Drawing {
  show(spec: ChartSpec): void;
  destroy(): void;
}

function datasetOf(series: Series, index: number, colour: string): ChartDataset<'bar' | 'line'> {
  const shared = { label: series.label, data: [...series.values], backgroundColor: colour };
  if (series.kind === 'bars') {
    return { ...shared, type: 'bar', order: 1, categoryPercentage: 0.94, borderRadius: 2 };
  }
  const racing = series.kind === 'steps';
  return {
    ...shared,
    type: 'line',
    borderColor: colour,
    borderWidth: 2.5,
    borderDash: racing ? DASHES[index] : [],
    stepped: racing,
    pointRadius: !racing && series.values.length <= 20 ? 3 : 0,
  };
}

function optionsOf(spec: ChartSpec, token: (name: string) => string): ChartOptions {
  const color = token('--soft-ink');
  const title = (text: string): object => ({ display: true, text, color });
  return {
    animation: false,
    maintainAspectRatio: false,
    layout: { padding: { top: 24 } },
    interaction: { mode: 'index', intersect: false },
    scales: {
      x: {
        title: title(spec.xTitle),
        grid: { display: false },
        border: { color },
        ticks: { color, maxRotation: 0, autoSkipPadding: spec.labels.length > 12 ? 16 : 2 },
      },
      y: {
        title: title(spec.yTitle),
        min: 0,
        max: spec.yMax,
        grid: { color: token('--line') },
        border: { display: false },
        ticks: {
          color,
          maxTicksLimit: 7,
          precision: spec.percent ? undefined : 0,
          callback: (value) =>
            spec.percent ? `${formatShort(Number(value) * 100)}%` : formatShort(Number(value)),
        },
      },
    },
    plugins: {
      tooltip: {
        callbacks: {
          label: ({ dataset, raw }) => `${dataset.label}: ${formatValue(raw as number, spec)}`,
        },
      },
    },
  };
}

export function draw(canvas: HTMLCanvasElement, first: ChartSpec): Drawing {
  let spec = first;
  let palette: Palette;
  const styles = getComputedStyle(canvas);
  const token = (name: string): string => styles.getPropertyValue(name).trim();
  Object.assign(Chart.defaults.font, { family: styles.fontFamily, size: 14 });

  const chart: Chart = new Chart(canvas, {
    type: 'bar',
    data: { datasets: [] },
    options: optionsOf(spec, token),
    plugins: [{ id: 'notes', afterDatasetsDraw: (c) => palette && annotate(c, spec, palette) }],
  }) as Chart;

  const show = (next: ChartSpec): void => {
    spec = next;
    const colours = spec.series.map(({ kind }, index) =>
      token({ bars: '--chart-bars', line: '--ink', steps: `--racer-${index + 1}` }[kind]),
    );
    palette = { ink: token('--ink'), paper: token('--paper'), series: colours };
    chart.data.labels = [...spec.labels];
    chart.data.datasets = spec.series.map((series, i) => datasetOf(series, i, colours[i]!));
    chart.options = optionsOf(spec, token);
    chart.update();
  };

  // A canvas keeps the colours and width it was drawn with, so it is redrawn for each medium.
  const redraw = (): void => {
    chart.resize();
    show(spec);
  };
  const media = ['(prefers-color-scheme: dark)', 'print'].map((query) => matchMedia(query));
  for (const medium of media) medium.addEventListener('change', redraw);
  show(first);

  return {
    show,
    destroy() {
      for (const medium of media) medium.removeEventListener('change', redraw);
      chart.destroy();
    },
  };
}
