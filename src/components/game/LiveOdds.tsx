import type { ComponentProps, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { onDemand } from '@components/ui/on-demand';
import { words } from '@lib/game';

const Odds = onDemand(
  () => words.odds.title,
  async () => (await import('./Odds')).Odds,
);

/** Not worked out while it is folded away. */
export function LiveOdds(props: ComponentProps<typeof Odds>): JSX.Element {
  const [open, setOpen] = useState(true);
  return (
    <details class="fold" open onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{words.odds.title}</summary>
      {open && <Odds {...props} />}
    </details>
  );
}
