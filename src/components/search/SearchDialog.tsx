import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { afterPause } from '@components/ui/after-pause';
import { Dialog } from '@components/ui/Dialog';
import { href } from '@lib/platform';
import { countOf, MAX_QUERY_LENGTH } from '@lib/text';
import { find, type Hit } from './find';

const TYPING_PAUSE = 120;

type Found = { query: string; hits: Hit[] } | 'failed' | undefined;

function Status({ query, found }: { query: string; found: Found }): JSX.Element {
  const questions = <a href={href('/faq/')}>common questions</a>;
  if (import.meta.env.DEV) return <>Search needs the built site. Try it with “npm start”.</>;
  if (!query) return <>Try “double six”, “how long” or “worksheet”.</>;
  if (!found) return <>Searching…</>;
  if (found === 'failed') {
    return (
      <>Search could not be loaded. Check your connection and type again, or see the {questions}.</>
    );
  }
  if (found.hits.length > 0) return <>{countOf(found.hits.length, 'result')}.</>;
  return (
    <>
      No results for “{found.query}”. Try fewer or simpler words, or see the {questions}.
    </>
  );
}

export function SearchDialog({ onClose }: { onClose(): void }): JSX.Element {
  const [typed, setTyped] = useState('');
  const [found, setFound] = useState<Found>();
  const area = useRef<HTMLDivElement>(null);
  const query = typed.trim();
  const hits = query && typeof found === 'object' ? found.hits : [];

  useEffect(() => {
    if (!query || import.meta.env.DEV) return setFound(undefined);
    const search = (): Promise<Found> =>
      find(query).then(
        (hits) => ({ query, hits }),
        () => 'failed',
      );
    return afterPause(TYPING_PAUSE, search, setFound);
  }, [query]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const stops = [...area.current!.querySelectorAll<HTMLElement>('input, li a')];
    const at = stops.indexOf(event.target as HTMLElement);
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) stops[at + step]?.focus();
    else if (event.key === 'Enter' && at === 0) stops[1]?.click();
    // A search box would otherwise spend the first Escape on clearing itself.
    else if (event.key === 'Escape') onClose();
    else return;
    event.preventDefault();
  };

  return (
    <Dialog title="Search" class="search" onClose={onClose}>
      <div ref={area}>
        <input
          type="search"
          data-focus
          aria-label="Search the guide"
          autocomplete="off"
          maxLength={MAX_QUERY_LENGTH}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
          onKeyDown={onKeyDown}
        />
        <p class="note" role="status">
          <Status query={query} found={found} />
        </p>
        <ul>
          {hits.map(({ url, page, section, excerpt }) => (
            <li key={url}>
              <a href={url} onKeyDown={onKeyDown} onClick={() => setTimeout(onClose)}>
                <strong>{section}</strong>
                {page && <span class="note"> · {page}</span>}
                <span class="excerpt">
                  {excerpt.map((piece, index) => (index % 2 ? <mark>{piece}</mark> : piece))}
                </span>
              </a>
            </li>
          ))}
        </ul>
      </div>
    </Dialog>
  );
}
