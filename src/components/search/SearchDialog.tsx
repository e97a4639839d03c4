import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Dialog } from '@components/ui/Dialog';
import { PageLink } from '@components/ui/PageLink';
import { currentLanguage, type LanguageCode } from '@lib/language';
import { MAX_QUERY_LENGTH, type Answer } from '@lib/search';
import { loadSearch } from './load-search';
import { Results } from './Results';
import { words } from './words';

interface Outcome {
  readonly query: string;
  /** Left out if search could not be loaded. */
  readonly answer?: Answer;
}

interface StatusProps {
  query: string;
  language: LanguageCode;
  outcome?: Outcome;
}

function Status({ query, language, outcome }: StatusProps): JSX.Element {
  const questions = (text: string | number): JSX.Element => (
    <PageLink path="/faq/">{text}</PageLink>
  );
  const own = language === currentLanguage();
  if (import.meta.env.DEV) return <>{words.needsBuild}</>;
  if (outcome && !outcome.answer) return <>{words.indexFailed(questions)}</>;
  if (!query) return <>{own ? words.invitation : words.translated.inEnglish}</>;
  if (!outcome?.answer || !outcome.query) return <>{words.searching}</>;
  const { answer } = outcome;
  const count = answer.hits.length + (own ? [answer.throw, answer.plan].filter(Boolean).length : 0);
  if (count > 0) return <>{words.results(count)}</>;
  if (!own)
    return (
      <>
        {words.results(0)} {words.translated.inEnglish}
      </>
    );
  if (language !== 'en') return <>{words.translated.noResults(outcome.query)}</>;
  return <>{words.noResults(outcome.query, questions)}</>;
}

export function SearchDialog({ onClose }: { onClose(): void }): JSX.Element {
  const [typed, setTyped] = useState('');
  const [language, setLanguage] = useState(currentLanguage);
  const [outcome, setOutcome] = useState<Outcome>();
  const [tries, setTries] = useState(0);
  const [entered, setEntered] = useState(false);
  const area = useRef<HTMLDivElement>(null);
  const query = typed.trim();
  const stops = (): HTMLElement[] => [
    ...area.current!.querySelectorAll<HTMLElement>('input, li a'),
  ];

  // The last outcome stays until the next is ready, so that the list does not flicker.
  useEffect(() => {
    let wanted = true;
    loadSearch(language)
      .then((search) => search(query))
      .catch(() => undefined)
      .then((answer) => wanted && setOutcome({ query, answer }));
    return () => void (wanted = false);
  }, [query, language, tries]);

  // Enter waits for the results of what is typed now.
  useLayoutEffect(() => {
    if (!entered || outcome?.query !== query) return;
    setEntered(false);
    stops()[1]?.click();
  }, [entered, outcome]);

  const searchIn = (next: LanguageCode): void => {
    setOutcome(undefined);
    setLanguage(next);
    setTries(tries + 1);
    stops()[0]!.focus();
  };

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
    <Dialog title={words.search} class="search" onClose={onClose}>
      <div ref={area}>
        <input
          type="search"
          dir={typed ? 'auto' : undefined}
          data-focus
          aria-label={words.searchGuide}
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
          <Status query={query} language={language} outcome={outcome} />
        </p>
        {outcome && !outcome.answer && (
          <button type="button" class="button" onClick={() => searchIn(language)}>
            {words.tryAgain}
          </button>
        )}
        {query && outcome?.answer && (
          <Results
            answer={outcome.answer}
            language={language}
            onKeyDown={onKeyDown}
            onClick={() => setTimeout(onClose)}
          />
        )}
        {currentLanguage() !== 'en' && (
          <button
            type="button"
            class="text-button other-pages"
            onClick={() => searchIn(language === 'en' ? currentLanguage() : 'en')}
          >
            {language === 'en' ? words.translated.back : words.translated.toEnglish}
          </button>
        )}
      </div>
    </Dialog>
  );
}
