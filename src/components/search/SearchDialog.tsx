import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Dialog } from '@components/ui/Dialog';
import { href } from '@lib/platform';
import { MAX_QUERY_LENGTH, type Answer, type Search } from '@lib/search';
import { countOf } from '@lib/english';
import { loadSearch } from './load-search';
import { Results } from './Results';

interface StatusProps {
  query: string;
  answer?: Answer;
  failed: boolean;
}

function Status({ query, answer, failed }: StatusProps): JSX.Element {
  const questions = <a href={href('/faq/')}>common questions</a>;
  if (import.meta.env.DEV) return <>Search needs the built site. Try it with “npm start”.</>;
  if (failed) {
    return (
      <>Search could not be loaded. Check your connection and type again, or see the {questions}.</>
    );
  }
  if (!query) return <>Ask in your own words. Try “do I get another go?” or “worksheet”.</>;
  if (!answer) return <>Searching…</>;
  const count = answer.hits.length + [answer.throw, answer.plan].filter(Boolean).length;
  if (count > 0) return <>{countOf(count, 'result')}.</>;
  return (
    <>
      No results for “{query}”. Try other words, or see the {questions}.
    </>
  );
}

export function SearchDialog({ onClose }: { onClose(): void }): JSX.Element {
  const [typed, setTyped] = useState('');
  const [index, setIndex] = useState<{ search: Search } | 'failed'>();
  const [entered, setEntered] = useState(false);
  const area = useRef<HTMLDivElement>(null);
  const query = typed.trim();
  const search = typeof index === 'object' ? index.search : undefined;
  // Worked out in the same render as the query, so the results on screen are never another's.
  const answer = useMemo(() => (query ? search?.(query) : undefined), [query, search]);
  const stops = (): HTMLElement[] => [
    ...area.current!.querySelectorAll<HTMLElement>('input, li a'),
  ];

  useEffect(() => {
    if (search) return;
    loadSearch().then(
      (loaded) => setIndex({ search: loaded }),
      () => setIndex('failed'),
    );
  }, [query]);

  // An Enter that came before the index did waits for it.
  useLayoutEffect(() => {
    if (!entered || !index) return;
    setEntered(false);
    stops()[1]?.click();
  }, [entered, index]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const at = stops().indexOf(event.target as HTMLElement);
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) stops()[at + step]?.focus();
    else if (event.key === 'Enter' && at === 0 && !event.isComposing) setEntered(true);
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
          onInput={(event) => {
            setTyped(event.currentTarget.value);
            setEntered(false);
          }}
          onKeyDown={onKeyDown}
        />
        <p class="note" role="status">
          <Status query={query} answer={answer} failed={index === 'failed'} />
        </p>
        {answer && (
          <Results answer={answer} onKeyDown={onKeyDown} onClick={() => setTimeout(onClose)} />
        )}
      </div>
    </Dialog>
  );
}
