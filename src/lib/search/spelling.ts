import MiniSearch from 'minisearch';
import { stemmer } from 'stemmer';
import { FILLER, JOINING, NUMBER_WORDS, PHRASES, SAME_IDEA } from './vocabulary';
import { plainWords } from './words';

const SHORTEST_TO_COMPLETE = 3;
const SHORTEST_TO_CORRECT = 4;
const SHORTEST_WITH_TWO_SLIPS = 8;

const swapsOf = (word: string): string[] =>
  [...word.slice(1)].map((next, at) => word.slice(0, at) + next + word[at] + word.slice(at + 2));

/** Returns the way to read a word that is unfinished or mistyped as one that the texts use. */
export function createSpeller(texts: readonly string[]): (word: string) => string {
  const uses = new Map<string, number>();
  const inPhrases = PHRASES.flatMap(([{ source }]) => plainWords(source.replace(/\\./g, ' ')));
  const listed = [...FILLER, ...JOINING, ...NUMBER_WORDS, ...SAME_IDEA.flat(), ...inPhrases];
  for (const word of [...listed, ...texts.flatMap(plainWords)]) {
    uses.set(word, (uses.get(word) ?? 0) + 1);
  }
  const stems = new Set([...uses.keys()].map(stemmer));
  const dictionary = new MiniSearch({ fields: ['id'] });
  dictionary.addAll([...uses.keys()].map((id) => ({ id })));

  const near = (word: string, options: { prefix?: boolean; fuzzy?: number }): string[] =>
    dictionary
      .search(word, options)
      .map(({ id }): string => id)
      // A slip is seldom in the first letter, and allowing one turns "cake" into "make".
      .filter((other) => other[0] === word[0]);

  return (word) => {
    if (stems.has(stemmer(word)) || /\d/.test(word)) return word;
    const guesses = [
      swapsOf(word).filter((other) => uses.has(other)),
      word.length >= SHORTEST_TO_COMPLETE ? near(word, { prefix: true }) : [],
      word.length >= SHORTEST_TO_CORRECT ? near(word, { fuzzy: 1 }) : [],
      word.length >= SHORTEST_WITH_TWO_SLIPS ? near(word, { fuzzy: 2 }) : [],
    ].find((each) => each.length > 0);
    const likeliest = guesses?.sort((one, other) => uses.get(other)! - uses.get(one)!)[0];
    return likeliest ? plainWords(likeliest)[0]! : word;
  };
}
