import MiniSearch from 'minisearch';
import type { Entry } from './entry';
import { EVERYDAY } from './vocabulary';
import { ideaOf, indexTerms, isNumber, pairsOf, subjectWords, termsOf } from './words';

const FIELD_WEIGHTS = { title: 1.6, asked: 1.2, page: 0.3, text: 1 };
/** For a number or an everyday word, where any other word has 1. */
const PASSING_WEIGHT = 0.45;
const PAIR_WEIGHT = 0.45;
/** For the one title or way of asking that fits best, on top of the entry as a whole. */
const QUESTION_WEIGHT = 1.5;
/** A result this much weaker than the best is noise. */
const WEAKEST_SHARE = 0.2;

/** Answers and rulings come before a passing mention in a lesson's steps. The first match counts. */
const FAVOUR: readonly (readonly [RegExp, number])[] = [
  [/^\/(faq|rules)\/#/, 1.25],
  [/^\/teach\/.+#/, 0.6],
  [/^[^#]+$/, 1.1],
];

const EVERYDAY_IDEAS = new Set(EVERYDAY.map(ideaOf));

const favourOf = ({ url }: Entry): number => FAVOUR.find(([kind]) => kind.test(url))?.[1] ?? 1;

function indexOf(fields: string[], documents: readonly object[]): MiniSearch {
  const index = new MiniSearch({
    fields,
    tokenize: indexTerms,
    searchOptions: { tokenize: (term) => [term], boost: FIELD_WEIGHTS },
  });
  index.addAll(documents.map((document, id) => ({ ...document, id })));
  return index;
}

/** The terms to look for, each with its weight. A word's terms share one weight between them. */
function weighTerms(words: readonly string[]): Map<string, number> {
  const weights = new Map(pairsOf(words).map((pair) => [pair, PAIR_WEIGHT]));
  for (const word of subjectWords(words)) {
    const terms = termsOf(word);
    const weight = isNumber(word) || EVERYDAY_IDEAS.has(ideaOf(word)) ? PASSING_WEIGHT : 1;
    for (const term of terms) weights.set(term, weight / terms.length);
  }
  return weights;
}

/** Each document's BM25 score, for whichever of the terms it has. */
function scoresIn(index: MiniSearch, weights: Map<string, number>): Map<number, number> {
  const scores = new Map<number, number>();
  for (const [term, weight] of weights) {
    for (const { id, score } of index.search(term)) {
      scores.set(id, (scores.get(id) ?? 0) + score * weight);
    }
  }
  return scores;
}

/** Returns the way to find the entries that share any of a query's words, best first. */
export function createRanker(entries: readonly Entry[]): (words: readonly string[]) => Entry[] {
  const questions = entries.flatMap(({ title, asked = [] }, entry) =>
    [title, ...asked].map((text) => ({ entry, text })),
  );
  const byQuestion = indexOf(['text'], questions);
  const byEntry = indexOf(
    Object.keys(FIELD_WEIGHTS),
    entries.map((entry) => ({ ...entry, asked: entry.asked?.join('\n') })),
  );
  const isKnown = (word: string): boolean =>
    termsOf(word).some((term) => byEntry.search(term).length > 0);

  return (words) => {
    // A number is no reason to answer a question whose every word is about something else.
    const named = subjectWords(words).filter((word) => !isNumber(word));
    if (named.length > 0 && !named.some(isKnown)) return [];

    const weights = weighTerms(words);
    const bestQuestion = entries.map(() => 0);
    for (const [id, score] of scoresIn(byQuestion, weights)) {
      const { entry } = questions[id]!;
      bestQuestion[entry] = Math.max(bestQuestion[entry]!, score);
    }
    const ranked = [...scoresIn(byEntry, weights)]
      .map(([id, score]) => ({
        entry: entries[id]!,
        score: (score + QUESTION_WEIGHT * bestQuestion[id]!) * favourOf(entries[id]!),
      }))
      .sort((one, other) => other.score - one.score);
    return ranked
      .filter(({ score }) => score >= ranked[0]!.score * WEAKEST_SHARE)
      .map(({ entry }) => entry);
  };
}
