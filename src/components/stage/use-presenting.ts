import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { PRESENT_LINK } from '@lib/stage';

/** Which of these presenting views is open. The address holds it, since clickers can send F5. */
export function usePresenting<View extends string>(
  views: readonly View[],
): [View | undefined, (view?: View) => void] {
  const [open, setOpen] = useState<View>();
  useEffect(() => {
    const { present } = PRESENT_LINK.read().values;
    setOpen(views.find((view) => view === present));
  }, []);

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
    },
  ];
}
