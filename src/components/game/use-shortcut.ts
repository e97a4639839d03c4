import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { isSpokenFor, watchClicks } from '@lib/platform';

function isOnScreen(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

/** Space and Enter press the table's button from anywhere on the page, once however long they are held. */
export function useShortcut(target: RefObject<HTMLButtonElement>, on: boolean): void {
  useLayoutEffect(() => {
    if (!on) return undefined;
    const onKeyDown = (event: KeyboardEvent): void => {
      const button = target.current;
      if (!button || ![' ', 'Enter'].includes(event.key)) return;
      // The first press gave the button the focus, and the browser would press it at each repeat.
      if (event.repeat && event.target === button) return event.preventDefault();
      // Once the table is scrolled away, Space goes back to scrolling.
      if (isSpokenFor(event) || !isOnScreen(button.closest('.felt')!)) return;
      event.preventDefault();
      if (event.repeat) return;
      button.focus({ preventScroll: true });
      button.click();
    };
    watchClicks();
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [on]);
}
