import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Sketch } from './Sketch';
import { hasResults, type ChartSpec } from './spec';
import { useDrawing } from './use-drawing';
import './chart.css';
import { words } from './words';

/** The picture alone. Until Chart.js is wanted, a sketch stands in for it. */
export function Plot({
  title,
  spec,
  eager,
}: {
  title: string;
  spec: ChartSpec;
  eager?: boolean;
}): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const state = useDrawing(canvas, spec, eager);
  return state === 'failed' ? (
    <p class="field-error">{words.notLoaded}</p>
  ) : (
    <div class="chart-canvas" role="img" aria-label={words.chart(title)}>
      <canvas ref={canvas} />
      {state === 'waiting' && !hasResults(spec) && <Sketch spec={spec} />}
    </div>
  );
}
