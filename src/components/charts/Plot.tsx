import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { ChartSpec } from './spec';
import { useDrawing } from './use-drawing';
import './chart.css';

/** The picture alone. Chart.js loads when it comes into view, or has something to print. */
export function Plot({ title, spec }: { title: string; spec: ChartSpec }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const state = useDrawing(canvas, spec);
  return state === 'failed' ? (
    <p class="field-error">The chart could not be loaded. Check your connection, then reload.</p>
  ) : (
    <div class="chart-canvas" data-state={state} role="img" aria-label={`Chart: ${title}`}>
      <canvas ref={canvas} />
    </div>
  );
}
