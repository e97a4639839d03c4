import type { ComponentProps, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { words } from '@lib/game';
import { Odds } from './Odds';

/** Folded away, and not worked out until it is opened. */
export function LiveOdds(props: ComponentProps<typeof Odds>): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <details class="fold" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{words.odds.title}</summary>
      {open && <Odds {...props} />}
    </details>
  );
}
