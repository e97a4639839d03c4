import type { ComponentProps, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Dialog } from '@components/ui/Dialog';
import type { Review } from './Review';

/** The charts of a game, fetched only when they are asked for. */
export function LazyReview(props: ComponentProps<typeof Review>): JSX.Element | null {
  const [loaded, setLoaded] = useState<{ Review: typeof Review } | 'failed'>();
  useEffect(() => void import('./Review').then(setLoaded, () => setLoaded('failed')), []);

  if (loaded !== 'failed') return loaded ? <loaded.Review {...props} /> : null;
  return (
    <Dialog title="The charts could not be loaded" onClose={props.onClose}>
      <p>Check your connection, then reload the page.</p>
    </Dialog>
  );
}
