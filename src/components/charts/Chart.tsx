import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { ChartTable } from './ChartTable';
import type { ChartSpec } from './spec';
import { useDrawing } from './use-drawing';
import './chart.css';

interface Props {
  title: string;
  /** What the chart shows, in a sentence. */
  summary: string;
  spec: ChartSpec;
}

/** A chart with its summary and data table. Chart.js loads when it comes into view. */
export function Chart({ title, summary, spec }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const state = useDrawing(canvas, spec);
  return (
    <figure class="chart" data-state={state}>
      <figcaption>{title}</figcaption>
      {state === 'failed' && (
        <p class="field-error">The chart could not be loaded. Its table is below.</p>
      )}
      <div class="chart-canvas" role="img" aria-label={`Chart: ${title}`}>
        <canvas ref={canvas} />
      </div>
      <p class="chart-summary">{summary}</p>
      <ChartTable title={title} spec={spec} />
    </figure>
  );
}
