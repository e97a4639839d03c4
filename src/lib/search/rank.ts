import MiniSearch from 'minisearch';
import type { Entry } from './entry';
import { EVERYDAY } from './vocabulary';
import { ideaOf, indexTerms, isNumber, pairsOf, subjectWords, termsOf } from './words';

const FIELD_WEIGHTS = { title: 1.6, asked: 1.6, page: 0.7, text: 1 };
/** For a number or an everyday word, where any other word has 1. */
const PASSING_WEIGHT = 0.55;
const PAIR_WEIGHT = 0.45;
/** For the one title or way of asking that fits best, on top of the entry as a whole. */
const QUESTION_WEIGHT = 1.5;
/** A result this much weaker than the best is noise. */
const WEAKEST_SHARE = 0.2;

/** Answers and rulings come before a lesson's steps or another game. The first match counts. */
const FAVOUR: readonly (readonly [RegExp, number])[] = [
  [/^\/(faq|rules)\/#/, 1.25],
  [/^\/teach\/.+#/, 0.6],
  [/^\/(centennial|simulate|experiment|what-if)\/#/, 0.8],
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

interface Match {
  /** BM25, for whichever of the terms the document has. */
  score: number;
  /** The weight of those terms. Matching most of a question beats matching one rare word of it. */
  covered: number;
}

function matchesIn(index: MiniSearch, weights: Map<string, number>): Map<number, Match> {
  const matches = new Map<number, Match>();
  for (const [term, weight] of weights) {
    for (const { id, score } of index.search(term)) {
      const sofar = matches.get(id) ?? { score: 0, covered: 0 };
      matches.set(id, { score: sofar.score + score * weight, covered: sofar.covered + weight });
    }
  }
  return matches;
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
    for (const [id, { score }] of matchesIn(byQuestion, weights)) {
      const { entry } = questions[id]!;
      bestQuestion[entry] = Math.max(bestQuestion[entry]!, score);
    }
    const ranked = [...matchesIn(byEntry, weights)]
      .map(([id, { score, covered }]) => ({
        entry: entries[id]!,
        score:
          (score + QUESTION_WEIGHT * bestQuestion[id]!) *
          Math.sqrt(covered) *
          favourOf(entries[id]!),
      }))
      .sort((one, other) => other.score - one.score);
    return ranked
      .filter(({ score }) => score >= ranked[0]!.score * WEAKEST_SHARE)
      .map(({ entry }) => entry);
  };
}
