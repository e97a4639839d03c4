import {
  scoreOf,
  YOU,
  type GameState,
  type LogEntry,
  type Move,
  type OpeningThrow,
} from '@lib/game';
import { needAt, STANDARD_RULES, totalOf, type Course } from '@lib/rules';
import { aNumber, countOf, listOf } from './format';
import { explainThrow, nameThrow } from './throws';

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
export function hourOf(place: number, course: Course = STANDARD_RULES): string {
  const start = Math.max(course.goal, STANDARD_RULES.goal);
  return `${place === 1 ? start : needAt(place - 1, course)} o’clock`;
}

/** What a move did and why: "You cross off 5. One die shows a 5." */
function describeMove(move: Move, name: string, counter: boolean = false): string {
  const { place, dice, rules, reading } = move;
  const reason = explainThrow(place, dice, rules);
  const verb = (plain: string): string => (name === YOU ? plain : `${plain}es`);
  if (reading.kind === 'miss') return `${name} ${verb('miss')}. ${reason}`;
  return counter
    ? `${withVerb(name, 'move')} to ${hourOf(place + reading.gained.length, rules)}. ${reason}`
    : `${name} ${verb('cross')} off ${listOf(reading.gained)}. ${reason}`;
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

function describeOpening(entry: OpeningThrow, names: readonly string[]): string {
  const thrown = `${withVerb(names[entry.seat]!, 'make')} ${totalOf(entry.dice)}.`;
  return entry.highest ? `${thrown} ${describeHighest(entry.highest, names)}` : thrown;
}

export function describeEntry(
  entry: LogEntry,
  names: readonly string[],
  counter: boolean = false,
): string {
  switch (entry.type) {
    case 'move':
      return describeMove(entry, names[entry.seat]!, counter);
    case 'opening':
      return describeOpening(entry, names);
    case 'rule':
      return entry.doubleStep
        ? 'Rule changed: the double step is allowed from the next throw.'
        : 'Rule changed: one number per throw from the next throw.';
    case 'stop':
      return 'The game was finished early.';
  }
}

/** The dice in words, for those who cannot see them: "You threw 2 and 3." */
export function announceDice(entry: Move | OpeningThrow, names: readonly string[]): string {
  return `${names[entry.seat]} threw ${nameThrow(entry.dice)}.`;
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

/** How a finished game was decided, then what each of the others still needed. */
export function describeEnding(state: GameState, names: readonly string[]): string[] {
  const { ending, needs, rules } = state;
  if (!ending) return [];
  const crossedOff = countOf(scoreOf(state, ending.winners[0]!), 'number');
  const decided = {
    goal: `First to cross off ${rules.goal}.`,
    rounds: `${crossedOff} crossed off in ${countOf(rules.rounds ?? 0, 'round')}.`,
    stopped: `${crossedOff} crossed off when play stopped.`,
  }[ending.reason];
  const others = needs.flatMap((need, seat) =>
    ending.winners.includes(seat) ? [] : [`${names[seat]} still needed ${aNumber(need)}.`],
  );
  return [decided, ...others];
}
