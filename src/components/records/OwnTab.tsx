import type { ComponentChildren, JSX } from 'preact';
import { onDemand } from '@components/ui/on-demand';
import { isFramedElsewhere } from '@lib/platform';

const Framed = onDemand('The link', async () => (await import('./Framed')).Framed);

export interface OwnTabProps {
  /** Starts "… opens in its own tab". */
  name: string;
  /** Where on the page it is. */
  anchor?: string;
}

/** The root of whatever keeps a class's records, which are not safe in another site's frame. */
export function OwnTab({
  children,
  class: root,
  ...props
}: OwnTabProps & { class: string; children: ComponentChildren }): JSX.Element {
  // Inside an element of its own, because only there does hydration clear away what was built.
  return <div class={root}>{isFramedElsewhere() ? <Framed {...props} /> : children}</div>;
}
