import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { ChartTable } from './ChartTable';
import type { Drawing } from './draw';
import type { ChartSpec } from './spec';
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
  const latest = useRef(spec);
  const drawing = useRef<Drawing>();
  const [failed, setFailed] = useState(false);
  latest.current = spec;

  useEffect(() => {
    const observer = new IntersectionObserver(async (entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      const module = await import('./draw').catch(() => setFailed(true));
      if (module && canvas.current) drawing.current = module.draw(canvas.current, latest.current);
    });
    observer.observe(canvas.current!);
    return () => {
      observer.disconnect();
      drawing.current?.destroy();
    };
  }, []);

  useEffect(() => drawing.current?.show(spec), [spec]);

  return (
    <figure class="chart">
      <figcaption>
        <strong>{title}</strong>
        <span>{summary}</span>
      </figcaption>
      {failed && <p class="field-error">The chart could not be loaded. Its table is below.</p>}
      <div class="chart-canvas" role="img" aria-label={`Chart: ${title}`} hidden={failed}>
        <canvas ref={canvas} />
      </div>
      <ChartTable title={title} spec={spec} />
    </figure>
  );
}
