import type { RefObject } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { draw, Drawing } from './draw';
import { highestOf, type ChartSpec } from './spec';

export type DrawingState = 'waiting' | 'drawn' | 'failed';

// Printing cannot wait for a download, but it can use what another chart has fetched.
let drawNow: typeof draw | undefined;

/** Keeps a canvas drawn, from the moment it first comes into view or is printed. */
export function useDrawing(canvas: RefObject<HTMLCanvasElement>, spec: ChartSpec): DrawingState {
  const latest = useRef(spec);
  const drawing = useRef<Drawing>();
  const [state, setState] = useState<DrawingState>('waiting');
  latest.current = spec;

  const load = async (): Promise<void> => {
    drawNow ??= (await import('./draw').catch(() => setState('failed')))?.draw;
  };
  const hasResults = spec.series.some((series) => series.kind !== 'line' && highestOf(series) > 0);
  useEffect(() => void (hasResults && load()), [hasResults]);

  useEffect(() => {
    const start = (): void => {
      if (!drawNow || drawing.current || !canvas.current) return;
      drawing.current = drawNow(canvas.current, latest.current);
      setState('drawn');
    };
    const observer = new IntersectionObserver(async (entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      await load();
      setTimeout(start);
    });
    const onPrint = ({ type }: Event): void => {
      start();
      drawing.current?.setPrinting(type === 'beforeprint');
    };
    const printEvents = ['beforeprint', 'afterprint'];

    observer.observe(canvas.current!);
    for (const type of printEvents) addEventListener(type, onPrint);
    return () => {
      observer.disconnect();
      for (const type of printEvents) removeEventListener(type, onPrint);
      drawing.current?.destroy();
      drawing.current = undefined;
    };
  }, []);

  // Each chart redraws in a task of its own, so that several together never hold up the page.
  useEffect(() => void setTimeout(() => drawing.current?.show(latest.current)), [spec]);

  return state;
}
