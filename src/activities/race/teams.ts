import { distinctNames, type GameState, type Settings } from '@lib/engine';
import { numbersFrom } from '@lib/rules';
import { words } from './words';

/** A word this short is kept whole, even if another name starts it the same way. */
const SHORT_WORD = 4;

const LETTERS_IN_A_LIST = 28;

export function teamNames({ seats }: Settings): string[] {
  return distinctNames(
    seats.map(({ name }) => name),
    words.standIns,
  );
}

/** The start that a name shares with another, and the rest, which tells it apart. */
export function splitAtDifference(name: string, among: readonly string[]): [string, string] {
  const letters = [...name];
  const alike = (other: string): number => {
    const theirs = [...other];
    // A name that another merely adds to is told apart by where it ends.
    return letters.findIndex((letter, at) => letter !== theirs[at] || at === letters.length - 1);
  };
  const differs = Math.max(0, ...among.filter((other) => other !== name).map(alike));
  const word = letters.slice(0, differs + 1).lastIndexOf(' ') + 1;
  // A split inside a word would break the joins of Arabic, so it is a last resort.
  const split = differs - word <= 2 * SHORT_WORD ? word : differs - SHORT_WORD;
  return [letters.slice(0, split).join(''), letters.slice(split).join('')];
}

/** Whether a sentence on the result can name all of these teams, and keep to one line. */
export function canNameAll(names: readonly string[]): boolean {
  return names.length === 1 || names.join('').length <= LETTERS_IN_A_LIST;
}

/** Says so, if a race was stopped before every team had had the same chances. */
export function describeUnequalTurns(
  game: GameState,
  names: readonly string[],
): string | undefined {
  const { seat, turnsTaken, throwsTaken, ending } = game;
  const ahead = turnsTaken % names.length;
  if (ending?.reason !== 'stopped' || names.length === 1) return undefined;
  if (throwsTaken > 0) return words.result.partWay(names[seat]!);
  if (ahead === 0) return undefined;
  const seats = numbersFrom(seat - ahead, seat - 1).map(
    (each) => (each + names.length) % names.length,
  );
  const teams = seats.map((each) => names[each]!);
  return canNameAll(teams) ? words.result.oneMore(teams) : words.result.manyHadMore(teams.length);
}
