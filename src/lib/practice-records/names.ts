/** A name's words, without capitals, accents or punctuation. */
const wordsOf = (name: string): string[] =>
  name
    .normalize('NFD')
    .replace(/[\u0300-\u036f'’]/g, '')
    .toLowerCase()
    .split(/[\s,.-]+/)
    .filter(Boolean);

/** "Holt, Mira" is "mira holt". */
export const isSameName = (one: string, other: string): boolean =>
  wordsOf(one).sort().join() === wordsOf(other).sort().join();

/** Near enough to be worth asking whether they are one child. */
export function areAlike(one: string, other: string): boolean {
  const [first = '', second = ''] = [wordsOf(one)[0], wordsOf(other)[0]];
  const sharesAWord = wordsOf(one).some((word) => word.length > 1 && wordsOf(other).includes(word));
  const slips = (word: string): string[] => [
    word,
    ...[...word].map((_, at) => word.slice(0, at) + word.slice(at + 1)),
  ];
  const misspelt =
    first.length + second.length > 6 && slips(first).some((each) => slips(second).includes(each));
  const shortened =
    Math.min(first.length, second.length) > 2 &&
    (first.startsWith(second) || second.startsWith(first));
  return sharesAWord || misspelt || shortened;
}
