import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** Tells an element's styles how large it is, which older browsers have no units for. */
export function useScreenSize(): RefObject<HTMLDivElement> {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = holder.current!;
    const observer = new ResizeObserver(() => {
      element.style.setProperty('--screen-width', `${element.clientWidth}px`);
      element.style.setProperty('--screen-height', `${element.clientHeight}px`);
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return holder;
}
