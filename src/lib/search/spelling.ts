const SHORTEST_TO_COMPLETE = 3;
const SHORTEST_TO_CORRECT = 4;
const SHORTEST_WITH_TWO_SLIPS = 6;

/** Whether so many letters dropped, added, changed or swapped could turn one word into the other. */
function isNear(one: string, other: string, slips: number): boolean {
  if (one === other) return true;
  if (one[0] === other[0]) return isNear(one.slice(1), other.slice(1), slips);
  const near = (skip: number, otherSkip: number): boolean =>
    slips > 0 && isNear(one.slice(skip), other.slice(otherSkip), slips - 1);
  const swapped = one[0] === other[1] && one[1] === other[0];
  return near(1, 0) || near(0, 1) || near(1, 1) || (swapped && near(2, 2));
}

const lettersOf = (word: string): string => [...word].sort().join('');

/** Returns the way to read a word that is unfinished or mistyped as one of these, commonest first. */
export function createSpeller(words: readonly string[]): (word: string) => string {
  const uses = new Map<string, number>();
  for (const word of words) uses.set(word, (uses.get(word) ?? 0) + 1);
  const known = [...uses.keys()].sort((one, other) => uses.get(other)! - uses.get(one)!);

  return (word) => {
    if (uses.has(word) || /\d/.test(word)) return word;
    // A slip is seldom in the first letter, and allowing one turns "cake" into "make".
    const slipped = (other: string, slips: number): boolean =>
      other[0] === word[0] && isNear(word, other, slips);
    const guesses: ((other: string) => boolean)[] = [
      (other) => isNear(word, other, 1) && lettersOf(word) === lettersOf(other),
      (other) => word.length >= SHORTEST_TO_COMPLETE && other.startsWith(word),
      (other) => word.length >= SHORTEST_TO_CORRECT && slipped(other, 1),
      (other) =>
        word.length >= SHORTEST_WITH_TWO_SLIPS && other.at(-1) === word.at(-1) && slipped(other, 2),
    ];
    return guesses.map((fits) => known.find(fits)).find(Boolean) ?? word;
  };
}
