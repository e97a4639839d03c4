// Which sentences tell a game. With `counter`, a player moves from hour to hour and crosses nothing off.
import {
  hourAt,
  needOf,
  scoreOf,
  type GameState,
  type LogEntry,
  type Move,
  type Play,
} from '@lib/engine';
import { joinSentences } from '@lib/language';
import { isOnWayBack, kitOf, totalOf } from '@lib/rules';
import { describeMaking, explainThrow, summariseReading, textWords } from '@lib/text';
import { words, type Player } from './words';

/** The numbers that an entry made. */
export function gainedIn(entry: LogEntry): readonly number[] {
  if (entry.type === 'claim') return [entry.move.overlooked!.number];
  return entry.type === 'move' ? entry.reading.gained : [];
}

function whatMoveDid(move: Move, player: Player, counter: boolean): string {
  const { events } = words;
  const { gained } = move.reading;
  if (gained.length === 0) return (move.overlooked ? events.passes : events.misses)(player);
  if (counter) return events.movesTo(player, hourAt(move.place + gained.length, move.rules));
  if (gained.length < 3) return events.crossesOff(player, gained);
  const [first, top, last] = [gained[0]!, Math.max(...gained), gained.at(-1)!];
  return top === first || top === last
    ? events.crossesOffRun(player, first, last)
    : events.crossesOffAndBack(player, first, top, last);
}

function whyMoved({ place, dice, rules, reading, overlooked }: Move): string {
  if (!overlooked) return explainThrow(place, dice, rules);
  const say = words.events[reading.gained.length > 0 ? 'overlookedToo' : 'overlooked'];
  return say(overlooked.number, describeMaking(overlooked, dice));
}

/** What happened, and why: "You cross off 5." and "One die shows a 5." */
export function tellEntry(
  entry: LogEntry,
  players: readonly Player[],
  counter: boolean,
): [what: string, why?: string] {
  const { events } = words;
  switch (entry.type) {
    case 'move':
      return [whatMoveDid(entry, players[entry.seat]!, counter), whyMoved(entry)];
    case 'claim': {
      const { overlooked, dice } = entry.move;
      const making = describeMaking(overlooked!, dice);
      return [events.claims(players[entry.seat]!, overlooked!.number, making)];
    }
    case 'opening': {
      const highest = entry.highest?.map((seat) => players[seat]!);
      return [
        events.makes(players[entry.seat]!, totalOf(entry.dice)),
        highest && (highest.length > 1 ? events.tie(highest) : events.starts(highest[0]!)),
      ];
    }
    case 'rule':
      return [entry.doubleStep ? events.doubleStepOn : events.doubleStepOff];
    case 'stop':
      return [events.stopped];
  }
}

/** A picture of a run gives its reasons, unless one of them is a number that was overlooked. */
export function needsWhy(entry: LogEntry): boolean {
  return entry.type !== 'move' || !entry.rules.run || !!entry.overlooked || !gainedIn(entry).length;
}

export function describeEntry(
  entry: LogEntry,
  players: readonly Player[],
  counter: boolean = false,
): string {
  return joinSentences(tellEntry(entry, players, counter));
}

/** A few words to leave beside a player's clock: "Crossed off 3 and 4", "Missed the 3". */
export function summarisePlay(play: Play, counter: boolean): string {
  const { lastPlay } = words;
  const gained = gainedIn(play);
  if (play.type === 'opening') return lastPlay.total(totalOf(play.dice));
  if (play.type === 'claim') return lastPlay.claimed(gained[0]!);
  if (counter && gained.length > 0) return lastPlay.movedTo(gained.at(-1)!);
  return gained.length > 2
    ? lastPlay.run(gained.length)
    : summariseReading(play.need, play.reading);
}

/** What the table says before the first throw. */
export function describeOpeningMove({ opening, rules }: GameState): string {
  if (opening) return words.start.highest;
  if (rules.run) return words.start.runs;
  const firstHit = words.start.firstHit(kitOf(rules).length);
  return joinSentences([textWords.rules.turnRules[rules.turn], firstHit]);
}

/** Whose turn it is. While `claiming`, the seat in play is deciding on a claim instead. */
export function describeTurn(
  { seat, opening, ending }: GameState,
  players: readonly Player[],
  claiming: boolean,
): string {
  if (ending) return words.status.over;
  return words.status[opening ? 'opening' : claiming ? 'claim' : 'turn'](players[seat]!);
}

function howDecided(state: GameState, counter: boolean): string {
  const { rules } = state;
  const { reason, winners } = state.ending!;
  const { ending } = words;
  const score = scoreOf(state, winners[0]!);
  if (reason === 'stopped') return (counter ? ending.hoursAtStop : ending.numbersAtStop)(score);
  if (reason === 'rounds')
    return (counter ? ending.hoursInRounds : ending.numbersInRounds)(score, rules.rounds!);
  if (rules.back) return ending.firstBack(rules.goal);
  return counter
    ? ending.firstToReach(hourAt(rules.goal + 1, rules))
    : ending.firstToCrossOff(rules.goal);
}

/** Who won a finished game, how it was decided, then what each of the others still needed. */
export function describeEnding(
  state: GameState,
  players: readonly Player[],
  counter: boolean = false,
): string[] {
  const { places, rules } = state;
  const { winners } = state.ending!;
  const won = winners.map((seat) => players[seat]!);
  const others = places.flatMap((place, seat) => {
    if (winners.includes(seat)) return [];
    const way = !rules.back ? undefined : isOnWayBack(place, rules) ? 'back' : 'up';
    return words.ending.stillNeeded(players[seat]!, needOf(state, seat), way);
  });
  const title = won.length > 1 ? words.ending.share(won) : words.ending.wins(won[0]!);
  return [title, howDecided(state, counter), ...others];
}
