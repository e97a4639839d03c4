import { withPlainDigits } from '@lib/language';
import type { Contents, Entry } from './entry';
import { excerptOf } from './excerpt';
import type { Language } from './language';
import { askedPlan, askedThrow, type AskedPlan, type AskedThrow } from './offers';
import { createFinder, type Pagefind } from './pagefind';
import { createRanker } from './rank';
import { createSpeller } from './spelling';
import { languageFrom } from './vocabulary';
import { bareWords, createReader, isNumber } from './words';

export const MAX_QUERY_LENGTH = 200;
const MAX_HITS = 8;

export interface Hit extends Pick<Entry, 'url' | 'title' | 'page'> {
  /** Plain text in pieces; every second piece is a matching word. */
  readonly excerpt: readonly string[];
}

export interface Answer {
  /** Best first. */
  readonly hits: readonly Hit[];
  /** For the referee. */
  readonly throw?: AskedThrow;
  /** For the planner. */
  readonly plan?: AskedPlan;
}

export type Search = (typed: string) => Promise<Answer>;

/** Every word that the language lists or an entry uses, as often as it does so. */
function knownText({ entries }: Contents, language: Language): string {
  const { filler, joining, digits, phrases, sameIdea } = language;
  const inPhrases = phrases.map(([{ source }]) => source.replace(/\\./g, ' '));
  const written = Object.values(entries).map(({ title, text, asked }) => [title, text, asked]);
  return [...filler, ...joining, ...digits.keys(), inPhrases, sameIdea, written].join();
}

/** Rejects if the index cannot be loaded whole. */
export async function createSearch(
  pagefind: Pagefind,
  contents: Contents,
  code: string,
): Promise<Search> {
  const [find, language] = await Promise.all([
    createFinder(pagefind, contents),
    contents.vocabulary
      ? languageFrom(code, contents.vocabulary)
      : import('./english').then(({ ENGLISH }) => ENGLISH),
  ]);
  const reader = createReader(language);
  const { plainWords, withPhrasesRead, subjectWords, termsOf } = reader;
  const correct = createSpeller(bareWords(knownText(contents, language)));
  const rank = createRanker(find, language);

  const isIndexed = async (word: string): Promise<boolean> =>
    (await Promise.all(termsOf(word).map(find))).some(({ size }) => size > 0);
  const spell = async (word: string): Promise<string[]> =>
    (await isIndexed(word)) ? [word] : plainWords(correct(word));

  async function entriesFor(words: readonly string[]): Promise<Entry[]> {
    // A number is no reason to answer a question whose every word is about something else.
    const named = subjectWords(words).filter((word) => !isNumber(word));
    if (named.length > 0 && !(await Promise.all(named.map(isIndexed))).includes(true)) return [];
    return rank(words);
  }

  return async (typed) => {
    const plain = plainWords(withPlainDigits(typed.slice(0, MAX_QUERY_LENGTH)));
    const words = withPhrasesRead((await Promise.all(plain.map(spell))).flat());
    const hits = (await entriesFor(words)).slice(0, MAX_HITS).map((entry) => ({
      url: entry.url,
      title: entry.title,
      page: entry.page,
      excerpt: excerptOf(entry, words, reader),
    }));
    // A corrected spelling is a guess, so the offers are read from what was typed.
    return {
      hits,
      throw: askedThrow(plain, language),
      plan: askedPlan(withPhrasesRead(plain), language),
    };
  };
}
