import type { ComponentChildren, JSX } from 'preact';
import { isFramedElsewhere } from '@lib/platform';
import { Framed } from './Framed';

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
