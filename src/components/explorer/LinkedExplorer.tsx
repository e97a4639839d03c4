import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { words } from '@activities/odds';
import { onDemand } from '@components/ui/on-demand';
import { ADDRESS } from '@lib/platform';

/** The odds page's settings that its story cannot show. Its slider takes a `need` from 1 to 12. */
const ASKS =
  /[?&]((event|total|view|show|kit|game|goal|double|back|run)=|need=(?!([1-9]|1[0-2])\b))/;

const Fetched = onDemand(
  () => words.explorer,
  async () => {
    const { Explorer } = await import('./Explorer');
    return function Arrived({ anchor }: { anchor: string }): JSX.Element {
      // Its arrival has pushed the rest of the page down.
      useLayoutEffect(() => {
        const wanted = location.hash.slice(1);
        document.getElementById(wanted === anchor ? 'linked-explorer' : wanted)?.scrollIntoView();
      }, []);
      return <Explorer />;
    };
  },
);

/** The explorer, only for a link that sets it up. Such a link's `anchor` leads here. */
export function LinkedExplorer({ anchor }: { anchor: string }): JSX.Element {
  const [asked, setAsked] = useState(false);
  useLayoutEffect(() => setAsked(ASKS.test(ADDRESS.read())), []);
  return (
    <div id="linked-explorer" class="explorer linked-explorer" hidden={!asked}>
      {asked && <Fetched anchor={anchor} />}
    </div>
  );
}
