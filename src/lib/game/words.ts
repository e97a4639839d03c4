// The sentences of a game. With `counter`, a player moves from hour to hour and crosses nothing off.
import {
  needOf,
  scoreOf,
  YOU,
  type GameState,
  type LogEntry,
  type Move,
  type OpeningThrow,
  type Play,
} from '@lib/engine';
import { isOnWayBack, kitOf, totalOf } from '@lib/rules';
import { listOf } from '@lib/language';
import { aNumber, countOf } from '@lib/english';
import {
  describeHighest,
  describeMaking,
  explainThrow,
  hourOf,
  nameThrow,
  summariseReading,
  textWords,
  withVerb,
} from '@lib/text';

/** The numbers that an entry made. */
export function gainedIn(entry: LogEntry): readonly number[] {
  if (entry.type === 'claim') return [entry.move.overlooked!.number];
  return entry.type === 'move' ? entry.reading.gained : [];
}

/** "3 and 4", or for a long run "3 to 9" and "10 to 12 and back to 9". */
function nameRun(gained: readonly number[]): string {
  const [first, top, last] = [gained[0], Math.max(...gained), gained.at(-1)];
  if (gained.length < 3) return listOf(gained);
  return top === first || top === last
    ? `${first} to ${last}`
    : `${first} to ${top} and back to ${last}`;
}

/** "You cross off 5. One die shows a 5." With `drawn`, a picture gives the reason instead. */
function describeMove(move: Move, name: string, counter: boolean, drawn: boolean): string {
  const { place, dice, rules, reading, overlooked } = move;
  const { gained } = reading;
  const verb = (plain: string): string => (name === YOU ? plain : `${plain}es`);
  const did =
    gained.length === 0
      ? `${name} ${verb(overlooked ? 'pass' : 'miss')}.`
      : counter
        ? `${withVerb(name, 'move')} to ${hourOf(place + gained.length, rules)}.`
        : `${name} ${verb('cross')} off ${nameRun(gained)}.`;
  if (overlooked)
    return `${did} The dice made ${overlooked.number}${gained.length > 0 ? ' too' : ''}: ${describeMaking(overlooked, dice)}.`;
  return drawn ? did : `${did} ${explainThrow(place, dice, rules)}`;
}

export function describeEntry(
  entry: LogEntry,
  names: readonly string[],
  counter: boolean = false,
  drawn: boolean = false,
): string {
  switch (entry.type) {
    case 'move':
      return describeMove(entry, names[entry.seat]!, counter, drawn);
    case 'claim': {
      const { overlooked, dice } = entry.move;
      return `${withVerb(names[entry.seat]!, 'claim')} the overlooked ${overlooked!.number}: ${describeMaking(overlooked!, dice)}.`;
    }
    case 'opening': {
      const thrown = `${withVerb(names[entry.seat]!, 'make')} ${totalOf(entry.dice)}.`;
      return entry.highest ? `${thrown} ${describeHighest(entry.highest, names)}` : thrown;
    }
    case 'rule':
      return entry.doubleStep
        ? 'Rule changed: the double step is allowed from the next throw.'
        : 'Rule changed: one number per throw from the next throw.';
    case 'stop':
      return 'The game was finished early.';
  }
}

/** A few words to leave beside a player's clock: "Crossed off 3 and 4", "Missed the 3". */
export function summarisePlay(play: Play, counter: boolean): string {
  const gained = gainedIn(play);
  if (play.type === 'opening') return `Total ${totalOf(play.dice)}`;
  if (play.type === 'claim') return `Claimed the ${gained[0]}`;
  if (counter && gained.length > 0) return `Moved to ${gained.at(-1)}`;
  return gained.length > 2
    ? `A run of ${gained.length}`
    : summariseReading(play.need, play.reading);
}

/** What the table says before the first throw. */
export function describeOpeningMove({ opening, rules }: GameState): string {
  if (opening) return 'Everyone throws once. The highest total starts.';
  if (rules.run)
    return 'Make 1, then 2, then 3, as far as one throw goes. Use any one die, or add them.';
  const die = ['the die', 'either die', 'any die'][kitOf(rules).length - 1];
  return `${textWords.rules.turnRules[rules.turn]} A\u00a01 on ${die} is a hit.`;
}

/** The dice in words, for those who cannot see them: "You threw 2 and 3." */
export function announceDice(entry: Move | OpeningThrow, names: readonly string[]): string {
  return `${names[entry.seat]} threw ${nameThrow(entry.dice)}.`;
}

/** How a finished game was decided, then what each of the others still needed. */
export function describeEnding(
  state: GameState,
  names: readonly string[],
  counter: boolean = false,
): string[] {
  const { ending, places, rules } = state;
  if (!ending) return [];
  const score = scoreOf(state, ending.winners[0]!);
  const made = counter
    ? `${countOf(score, 'hour')} moved`
    : `${countOf(score, 'number')} crossed off`;
  const finish = counter ? `reach ${hourOf(rules.goal + 1, rules)}` : `cross off ${rules.goal}`;
  const decided = {
    goal: `First to ${rules.back ? `go up to ${rules.goal} and back to 1` : finish}.`,
    rounds: `${made} in ${countOf(rules.rounds ?? 0, 'round')}.`,
    stopped: `${made} when play stopped.`,
  }[ending.reason];
  const way = (seat: number): string =>
    !rules.back ? '' : isOnWayBack(places[seat]!, rules) ? ', on the way back' : ', on the way up';
  const others = places.flatMap((_, seat) =>
    ending.winners.includes(seat)
      ? []
      : [`${names[seat]} still needed ${aNumber(needOf(state, seat))}${way(seat)}.`],
  );
  return [decided, ...others];
}
