import type { Entry } from './entry';
import type { Language } from './language';
import type { Find } from './pagefind';
import { createReader, isNumber } from './words';

/** For a number or an everyday word, where any other word has 1. */
const PASSING_WEIGHT = 0.7;
const PAIR_WEIGHT = 0.25;
/** Of the weight of a word that shares an idea, the part for that very word. */
const OWN_SHARE = 0.25;
/** For the one title or way of asking that fits best, on top of the entry as a whole. */
const WORDING_WEIGHT = 1.5;
/** A result this much weaker than the best is noise. */
const WEAKEST_SHARE = 0.05;

/** Answers and rulings come before a lesson's steps or another game. The first match counts. */
const FAVOUR: readonly (readonly [RegExp, number])[] = [
  [/^\/(faq|rules)\/#/, 1.2],
  [/^\/teach\/(ages|week).+#/, 0.7],
  [/^\/(centennial|simulate|experiment|what-if)\/#/, 0.85],
  [/^[^#]+$/, 1.1],
];

const favourOf = ({ url }: Entry): number => FAVOUR.find(([kind]) => kind.test(url))?.[1] ?? 1;
const sum = (values: readonly number[]): number => values.reduce((all, one) => all + one, 0);

/** One of a query's terms, as found in one entry. */
interface Match {
  readonly root: string;
  readonly weight: number;
  readonly score: number;
}

/**
 * Returns the way to find the entries that share any of a query's words, best first. Pagefind wants
 * all the words in one entry, which a question seldom has, so it is asked for one term at a time.
 */
export function createRanker(
  find: Find,
  language: Language,
): (words: readonly string[]) => Promise<Entry[]> {
  const { subjectWords, ideaOf, termsOf, pairsOf, termsAndPairsIn } = createReader(language);
  const everyday = new Set(language.everyday.map(ideaOf));
  const wordings = new Map<Entry, Set<string>[]>();

  function weighTerms(words: readonly string[]): Map<string, number> {
    const weights = new Map(pairsOf(words).map((pair) => [pair, PAIR_WEIGHT]));
    for (const word of subjectWords(words)) {
      const weight = isNumber(word) || everyday.has(ideaOf(word)) ? PASSING_WEIGHT : 1;
      const [own, idea] = termsOf(word);
      weights.set(own, idea ? weight * OWN_SHARE : weight);
      if (idea) weights.set(idea, weight * (1 - OWN_SHARE));
    }
    return weights;
  }

  function scoreOf(entry: Entry, matches: readonly Match[]): number {
    if (!wordings.has(entry)) {
      const lines = [entry.title, ...(entry.asked ?? [])];
      wordings.set(
        entry,
        lines.map((line) => new Set(termsAndPairsIn(line).map(language.rootOf))),
      );
    }
    const fits = wordings.get(entry)!.map((roots) => {
      const shared = matches.filter(({ root }) => roots.has(root));
      return (sum(shared.map(({ score }) => score)) * shared.length) / (roots.size || 1);
    });
    const score = sum(matches.map(({ score }) => score)) + WORDING_WEIGHT * Math.max(...fits);
    // Matching most of a question beats matching one rare word of it.
    return score * sum(matches.map(({ weight }) => weight)) * favourOf(entry);
  }

  return async (words) => {
    const found = new Map<Entry, Match[]>();
    for (const [term, weight] of weighTerms(words)) {
      for (const [entry, score] of await find(term)) {
        const match = { root: language.rootOf(term), weight, score: score * weight };
        found.set(entry, [...(found.get(entry) ?? []), match]);
      }
    }
    const ranked = [...found]
      .map(([entry, matches]) => ({ entry, score: scoreOf(entry, matches) }))
      .sort((one, other) => other.score - one.score);
    return ranked
      .filter(({ score }) => score >= ranked[0]!.score * WEAKEST_SHARE)
      .map(({ entry }) => entry);
  };
}
