import { askedPlan, type AskedPlan } from './asked-plan';
import { askedThrow, type AskedThrow } from './asked-throw';
import type { Entry } from './entry';
import { excerptOf } from './excerpt';
import { createRanker } from './rank';
import { createSpeller } from './spelling';
import { MAX_QUERY_LENGTH, plainWords, withPhrasesRead } from './words';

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

export type Search = (typed: string) => Answer;

export function createSearch(entries: readonly Entry[]): Search {
  const rank = createRanker(entries);
  const spell = createSpeller(
    entries.flatMap(({ title, text, asked = [] }) => [title, text, ...asked]),
  );

  return (typed) => {
    const plain = plainWords(typed.slice(0, MAX_QUERY_LENGTH));
    const words = withPhrasesRead(plain.map(spell));
    const hits = rank(words)
      .slice(0, MAX_HITS)
      .map((entry) => ({
        url: entry.url,
        title: entry.title,
        page: entry.page,
        excerpt: excerptOf(entry, words),
      }));
    // A corrected spelling is a guess, so the offers are read from what was typed.
    return { hits, throw: askedThrow(plain), plan: askedPlan(withPhrasesRead(plain)) };
  };
}
