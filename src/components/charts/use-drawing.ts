import type { RefObject } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { draw, Drawing } from './draw';
import { hasResults, type ChartSpec } from './spec';

export type DrawingState = 'unstarted' | 'waiting' | 'drawn' | 'failed';

// Printing cannot wait for a download, but it can use what another chart has fetched.
let drawNow: typeof draw | undefined;

const SIGNS_OF_LIFE = ['pointermove', 'touchstart', 'keydown', 'wheel'];
const LONGEST_SKETCH_MS = 5000;

/**
 * Keeps a canvas drawn once it is in view or is printed. Starting Chart.js holds up a phone, so a
 * chart with no results waits for the visitor to stir or the page to settle, unless it is `eager`.
 */
export function useDrawing(
  canvas: RefObject<HTMLCanvasElement>,
  spec: ChartSpec,
  eager: boolean = false,
): DrawingState {
  const latest = useRef(spec);
  const drawing = useRef<Drawing>();
  const [state, setState] = useState<DrawingState>('unstarted');
  const [seen, setSeen] = useState(false);
  const [stirred, setStirred] = useState(eager || !!drawNow);
  latest.current = spec;

  const start = (): void => {
    if (!drawNow || drawing.current || !canvas.current) return;
    drawing.current = drawNow(canvas.current, latest.current);
    setState('drawn');
  };
  // With results it is fetched even out of view, in case they are printed.
  const wanted = hasResults(spec) || (seen && stirred);
  useEffect(() => {
    if (!wanted) return;
    import('./draw').then(
      (loaded) => {
        drawNow = loaded.draw;
        if (seen) setTimeout(start);
      },
      () => setState('failed'),
    );
  }, [wanted, seen]);

  useEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      if (entries.some((entry) => entry.isIntersecting)) setSeen(true);
    });
    setState('waiting');
    const stir = (): void => setStirred(true);
    for (const type of SIGNS_OF_LIFE) addEventListener(type, stir, { once: true, passive: true });
    const timer = setTimeout(stir, LONGEST_SKETCH_MS);
    const onPrint = ({ type }: Event): void => {
      start();
      drawing.current?.setPrinting(type === 'beforeprint');
    };
    const printEvents = ['beforeprint', 'afterprint'];

    observer.observe(canvas.current!);
    for (const type of printEvents) addEventListener(type, onPrint);
    return () => {
      observer.disconnect();
      clearTimeout(timer);
      for (const type of SIGNS_OF_LIFE) removeEventListener(type, stir);
      for (const type of printEvents) removeEventListener(type, onPrint);
      drawing.current?.destroy();
      drawing.current = undefined;
    };
  }, []);

  // Each chart redraws in a task of its own, so that several together never hold up the page.
  useEffect(() => void setTimeout(() => drawing.current?.show(latest.current)), [spec]);

  return state;
}
