import type { Contents, Entry } from './entry';

/** The part of Pagefind's search API that is used. Its package has types only for indexing. */
export interface Pagefind {
  search(term: string): Promise<{ results: { id: string; score: number }[] }>;
  options(options: { ranking: Record<string, number> }): Promise<void>;
  destroy(): Promise<void>;
}

/** The entries that have a term in any of its forms, each with Pagefind's score. */
export type Find = (term: string) => Promise<ReadonlyMap<Entry, number>>;

/** Longer words that start like the term add next to nothing, and a brief section gains less. */
const RANKING = { termSimilarity: 9, pageLength: 0.4 };

/** Resolves once the whole index has loaded, so that no search can then fail. */
export async function createFinder(
  pagefind: Pagefind,
  { entries, samples }: Contents,
): Promise<Find> {
  await pagefind.options({ ranking: RANKING });
  const find: Find = async (term) => {
    // In quotes a term is not scored. Without them it also matches by prefix: "win" finds "window".
    const [whole, scored] = await Promise.all([
      pagefind.search(`"${term}"`),
      pagefind.search(term),
    ]);
    const ids = new Set(whole.results.map(({ id }) => id));
    return new Map(
      scored.results.filter(({ id }) => ids.has(id)).map(({ id, score }) => [entries[id]!, score]),
    );
  };

  // When a file of the index fails to load, Pagefind finds nothing there and reports no error.
  for (const found of await Promise.all(samples.map(find))) {
    if (found.size === 0 || [...found.keys()].some((entry) => !entry)) {
      throw new Error('Part of the search index is missing, or is from another release.');
    }
  }

  // Each key press asks again for all the words before it.
  const asked = new Map<string, ReturnType<Find>>();
  return (term) => asked.get(term) ?? asked.set(term, find(term)).get(term)!;
}
