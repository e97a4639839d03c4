import { stemmer } from 'stemmer';
import { FILLER, JOINING, NUMBER_WORDS, PHRASES, SAME_IDEA } from './vocabulary';

export const MAX_QUERY_LENGTH = 200;

const DIGITS = new Map<string, string>(
  NUMBER_WORDS.flatMap((word, number): [string, string][] => [
    [word, `${number}`],
    [word === 'six' ? 'sixes' : `${word}s`, `${number}s`],
  ]),
);

const IDEAS = new Map(
  SAME_IDEA.flatMap((words) => words.map((word) => [stemmer(word), `~${words[0]}`] as const)),
);

export const isNumber = (word: string): boolean => /^\d+$/.test(word);

/** Lower-case words without accents or punctuation, and with numbers as digits. */
export function plainWords(text: string): string[] {
  const bare = text
    .toLowerCase()
    .normalize('NFKD')
    .replace(/\p{M}|['’]/gu, '');
  return (bare.match(/[\p{L}\p{N}]+/gu) ?? []).map((word) => DIGITS.get(word) ?? word);
}

/** The same words, with each set phrase in its one agreed form. */
export function withPhrasesRead(words: readonly string[]): string[] {
  const text = PHRASES.reduce((sofar, [from, to]) => sofar.replace(from, to), words.join(' '));
  return text.split(' ').filter(Boolean);
}

const counts = (word: string): boolean => !FILLER.has(word) && (word.length > 1 || isNumber(word));

/** What stands for a word and all that mean the same. */
export const ideaOf = (word: string): string => IDEAS.get(stemmer(word)) ?? stemmer(word);

/** The words that carry the meaning. */
export const subjectWords = (words: readonly string[]): string[] =>
  words.filter((word) => counts(word) && !JOINING.has(word));

/** A word is indexed by its idea and by its own stem, so that the very word typed ranks higher. */
export const termsOf = (word: string): string[] => [...new Set([ideaOf(word), stemmer(word)])];

/** Neighbouring ideas, which tell "how long" from "a long wait". */
export function pairsOf(words: readonly string[]): string[] {
  const kept = words.filter(counts);
  return kept
    .slice(1)
    .flatMap((word, index) =>
      JOINING.has(word) && JOINING.has(kept[index]!)
        ? []
        : `${ideaOf(kept[index]!)}_${ideaOf(word)}`,
    );
}

/** Everything that a text can be found by. Each line is read by itself. */
export function indexTerms(text: string): string[] {
  return text.split('\n').flatMap((line) => {
    const words = withPhrasesRead(plainWords(line));
    return [...subjectWords(words).flatMap(termsOf), ...pairsOf(words)];
  });
}
