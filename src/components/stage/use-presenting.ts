import { useLayoutEffect } from 'preact/hooks';
import { useLinked } from '@components/ui/use-linked';
import { ADDRESS, type LinkSource } from '@lib/platform';
import { PRESENT_LINK, viewInLink } from '@lib/stage';

/** Which of these presenting views covers the page. The link holds it, since clickers can send F5. */
export function usePresenting<View extends string>(
  views: readonly View[],
  source: LinkSource = ADDRESS,
): [View | undefined, (view?: View) => void] {
  const { state: open, set } = useLinked<View | undefined>(
    {
      read: (search) => ({ state: viewInLink(views, search), problems: [] }),
      write: (present, search) => PRESENT_LINK.query({ present }, search),
    },
    source,
  );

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

  return [open, set];
}
