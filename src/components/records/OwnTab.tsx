import type { ComponentChildren, JSX } from 'preact';
import { onDemand } from '@components/ui/on-demand';
import { uiWords as words } from '@components/ui/words';
import { isFramedElsewhere } from '@lib/platform';
import type { RecordKeeper } from './Framed';

// It brings the format of everything that a backup holds.
const Framed = onDemand(
  () => words.thisPage,
  async () => (await import('./Framed')).Framed,
);

interface Props {
  class: RecordKeeper;
  /** Where on the page it is. */
  anchor?: string;
  children: ComponentChildren;
}

/** The root of whatever keeps a class's records, which are not safe in another site's frame. */
export function OwnTab({ class: tool, anchor, children }: Props): JSX.Element {
  // Inside an element of its own, because only there does hydration clear away what was built.
  return (
    <div class={tool}>
      {isFramedElsewhere() ? <Framed tool={tool} anchor={anchor} /> : children}
    </div>
  );
}
