import type { Language } from './language';

export const isNumber = (word: string): boolean => /^\d+$/.test(word);

/** Letters that people type for one another, and that no accent tells apart. */
const FOLDED: Record<string, string> = { ł: 'l', œ: 'oe', ة: 'ه', ى: 'ي', ی: 'ي', ک: 'ك', ٱ: 'ا' };

/** French joins these little words to the next: "l’horloge". */
const ELIDED = /\b(?:[cdjlmnst]|(?:jus|lors|puis)?qu)['’]/g;

/** In lower case, without accents, vowel marks or punctuation. */
export const bareWords = (text: string): string[] =>
  text
    .toLowerCase()
    .normalize('NFKD')
    .replace(/\p{M}|\u0640/gu, '')
    .replace(/[^ -~]/g, (letter) => FOLDED[letter] ?? letter)
    .replace(ELIDED, ' ')
    .replace(/['’]/g, '')
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** Pagefind stems a term and matches it by prefix. This ending stops both, or 1 would find 12. */
const sealed = (term: string): string => `${term}x0`;

/** Turns text into terms. Pages and queries go through the same steps. */
export interface Reader {
  /** Bare words, with numbers as digits. */
  plainWords(text: string): string[];
  /** The same words, with each set phrase in its one agreed form. */
  withPhrasesRead(words: readonly string[]): string[];
  /** The words that carry the meaning. */
  subjectWords(words: readonly string[]): string[];
  /** What stands for a word and all that mean the same. */
  ideaOf(word: string): string;
  /** A word, and its idea if it shares one, so that the very word typed ranks higher. */
  termsOf(word: string): [own: string] | [own: string, idea: string];
  /** Neighbouring ideas, which tell "how long" from "a long wait". */
  pairsOf(words: readonly string[]): string[];
  termsIn(text: string): string[];
  /** For a title or a way of asking. Pairs from all the text would double the index. */
  termsAndPairsIn(line: string): string[];
}

export function createReader(language: Language): Reader {
  const { filler, joining, digits, phrases, sameIdea, rootOf, respell = String } = language;
  const ideas = new Map(
    sameIdea.flatMap((words) => words.map((word) => [rootOf(word), words[0]!])),
  );
  const counts = (word: string): boolean =>
    !filler.has(word) && (word.length > 1 || isNumber(word));
  const wordsIn = (text: string): string[] => reader.withPhrasesRead(reader.plainWords(text));

  const reader: Reader = {
    plainWords: (text) => bareWords(respell(text)).map((word) => digits.get(word) ?? word),
    withPhrasesRead: (words) =>
      phrases
        .reduce((sofar, [from, to]) => sofar.replace(from, to), words.join(' '))
        .split(' ')
        .filter(Boolean),
    subjectWords: (words) => words.filter((word) => counts(word) && !joining.has(word)),
    ideaOf: (word) => ideas.get(rootOf(word)) ?? rootOf(word),
    termsOf(word) {
      const own = /\d/.test(word) ? sealed(word) : word;
      const hasIdea = ideas.has(rootOf(word)) || (language.searchesRoots && own === word);
      return hasIdea ? [own, sealed(reader.ideaOf(word))] : [own];
    },
    pairsOf: (words) =>
      words.filter(counts).flatMap((word, at, kept) => {
        const next = kept[at + 1];
        if (!next || (joining.has(word) && joining.has(next))) return [];
        return sealed(`${reader.ideaOf(word)}x${reader.ideaOf(next)}`);
      }),
    termsIn: (text) => reader.subjectWords(wordsIn(text)).flatMap(reader.termsOf),
    termsAndPairsIn: (line) => [...reader.termsIn(line), ...reader.pairsOf(wordsIn(line))],
  };
  return reader;
}
