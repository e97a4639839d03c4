import { useLayoutEffect, useState } from 'preact/hooks';
import { noteInHistory, recallFromHistory } from '@lib/platform';
import { PRESENT_LINK } from '@lib/stage';

/**
 * Which of these presenting views is open. The address holds it, since clickers can send F5.
 * For a sample of some `size`, the floor is how much of it was there before the first step, which
 * Back must leave alone. Present the view again at each step, to hold it.
 */
export function usePresenting<View extends string>(
  views: readonly View[],
  size: number = 0,
): [View | undefined, (view?: View) => void, floor: number] {
  const note = `floor-${views[0]}`;
  const [open, setOpen] = useState<View>();
  useLayoutEffect(() => {
    const { present } = PRESENT_LINK.read().values;
    setOpen(views.find((view) => view === present));
  }, []);
  const floor = Math.min(size, Number((open && recallFromHistory(note)) || size));

  // Projectors wash out a dark screen, and the page behind must not scroll.
  useLayoutEffect(() => {
    if (!open) return undefined;
    const { dataset, style } = document.documentElement;
    const { theme } = dataset;
    dataset.theme = 'light';
    style.overflow = 'hidden';
    // Otherwise Space or Enter would press the button that opened it.
    const opener = document.activeElement as HTMLElement | null;
    opener?.blur();
    return () => {
      if (!theme) delete dataset.theme;
      style.overflow = '';
      opener?.focus({ preventScroll: true });
    };
  }, [!open]);

  return [
    open,
    (view) => {
      setOpen(view);
      PRESENT_LINK.update({ present: view });
      noteInHistory(note, String(floor));
    },
    floor,
  ];
}
