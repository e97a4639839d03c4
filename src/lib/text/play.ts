import { YOU } from '@lib/engine';
import { needAt, STANDARD_RULES, type Course } from '@lib/rules';
import { listOf } from '@lib/language';

/** "You need", "Ann needs". */
export function withVerb(name: string, verb: string): string {
  return `${name} ${verb}${name === YOU ? '' : 's'}`;
}

/** "Your", "Ann’s". */
export function possessive(name: string): string {
  return name === YOU ? 'Your' : `${name}’s`;
}

/** Names for the start of a sentence: "Ann, Bo and you". */
export function listNames(seats: readonly number[], names: readonly string[]): string {
  return listOf(
    seats.map((seat, index) => (index > 0 && names[seat] === YOU ? 'you' : names[seat]!)),
  );
}

/** Where a counter stands for a player at this place: "3 o’clock". */
export function hourOf(place: number, course: Course): string {
  const start = Math.max(course.goal, STANDARD_RULES.goal);
  return `${place === 1 ? start : needAt(place - 1, course)} o’clock`;
}

/** What the opening throws decided. The names of `teams` are plural. */
export function describeHighest(
  highest: readonly number[],
  names: readonly string[],
  teams: boolean = false,
): string {
  const who = listNames(highest, names);
  if (highest.length > 1) return `${who} tie, and throw again.`;
  return teams ? `${who} go first.` : `${withVerb(who, 'start')}, with the highest throw.`;
}

/** "You win!", "Ann and Bo share the win!" The names of `teams` are plural: "Owls win!" */
export function describeWinners(
  winners: readonly number[],
  names: readonly string[],
  teams: boolean = false,
): string {
  const who = listNames(winners, names);
  if (winners.length > 1) return `${who} share the win!`;
  return `${teams ? `${who} win` : withVerb(who, 'win')}!`;
}
