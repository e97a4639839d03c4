// "I'll read the dice": what a player is asked, and what each answer does to the match.
import {
  applyEvent,
  lastThrowOf,
  needOf,
  stateBeforeLastThrow,
  stateOf,
  takeThrow,
  turnOrder,
  withEvent,
  type GameState,
  type Match,
  type Move,
  type OpeningThrow,
  type Seat,
  type Settings,
} from '@lib/engine';
import { isHit, kitOf, needAt, totalsWith, type AnyThrow, type RuleSet } from '@lib/rules';
import { describeMaking } from '@lib/text';
import { playersOf, readsOwnDice } from './seats';
import { words } from './words';

/** More answers than this do not fit a phone. */
const MOST_TOTALS = 21;

export interface Question {
  /**
   * Two dice are read by giving the `total`, then the `verdict`. Others are read by picking the
   * dice that `make` each number, after which an opponent may be asked about a `claim`.
   */
  readonly kind: 'total' | 'verdict' | 'make' | 'claim';
  readonly move: Move;
  /** Who is asked, and the number that they need. */
  readonly seat: number;
  readonly need: number;
}

function picksDice(rules: RuleSet): boolean {
  const kit = kitOf(rules);
  return !!rules.run || kit.length !== 2 || totalsWith(kit).length > MOST_TOTALS;
}

export function questionOf(match: Match): Question | undefined {
  const { unread, added, found = 0, toAsk = [] } = match;
  const move = stateOf(match).log.at(-1);
  if (move?.type !== 'move') return undefined;
  if (unread) {
    const picks = picksDice(move.rules) || match.settings.seats[move.seat]!.taps;
    const kind = picks ? 'make' : added ? 'verdict' : 'total';
    return { kind, move, seat: move.seat, need: needAt(move.place + found, move.rules) };
  }
  const [seat] = toAsk;
  return seat === undefined
    ? undefined
    : { kind: 'claim', move, seat, need: needOf(stateOf(match), seat) };
}

/** In words. A player for whom the site reads has nothing to find in a claim, so it shows how. */
export function describeQuestion(
  { kind, move, seat, need }: Question,
  seats: readonly Seat[],
): string {
  const { questions } = words;
  const player = playersOf(seats)[seat]!;
  if (kind === 'verdict') return questions.verdict(need);
  if (kind === 'claim' && !readsOwnDice(seats[seat]!))
    return questions.offerClaim(player, need, describeMaking(move.overlooked!, move.dice));
  return questions[kind](player, need);
}

/** Throws, leaving the dice unread if that is the player's job. With `hitsOnly`, a miss never is. */
export function throwDice(match: Match, realDice?: AnyThrow, hitsOnly?: boolean): Match {
  const next = takeThrow(match, realDice);
  const move = stateOf(next).log.at(-1)!;
  const asked = move.type === 'move' && (!hitsOnly || isHit(move.reading));
  return {
    ...next,
    unread: asked && readsOwnDice(match.settings.seats[move.seat]!),
  };
}

/** The game as the table may show it: only as far as the dice have been read. */
export function stateSoFar(match: Match): GameState {
  const question = questionOf(match);
  if (!question) return stateOf(match);
  const before = stateBeforeLastThrow(match);
  if (question.kind === 'claim')
    return { ...stateOf(match), seat: question.seat, ending: undefined };
  const mine = (seat: number): boolean => seat === question.seat;
  return {
    ...before,
    places: before.places.map((place, seat) => place + (mine(seat) ? (match.found ?? 0) : 0)),
  };
}

export interface TableView {
  /** The game as far as it has been revealed. */
  readonly shown: GameState;
  /** The game as it really stands, which may be one throw further on. */
  readonly actual: GameState;
  /** The throw that is lying on the table. */
  readonly thrown?: Move | OpeningThrow;
  /** What a player is being asked about it. */
  readonly question?: Question;
}

/** What is on the table. Dice that are still `tumbling` have revealed nothing. */
export function viewOf(match: Match, tumbling: boolean = false): TableView {
  const actual = stateOf(match);
  const table = { actual, thrown: lastThrowOf(actual) };
  return tumbling
    ? { ...table, shown: stateBeforeLastThrow(match) }
    : { ...table, shown: stateSoFar(match), question: questionOf(match) };
}

export function finishReading(match: Match): Match {
  return { ...match, unread: false, added: undefined, found: undefined, slips: undefined };
}

/** Takes on settings that need no new game. Whoever no longer reads the dice is not asked. */
export function adjustMatch(match: Match, settings: Settings): Match {
  // The log is replayed from the rules that the game began with.
  const adjusted = { ...match, settings: { ...settings, rules: match.settings.rules } };
  const reads = (seat: number): boolean => readsOwnDice(settings.seats[seat]!);
  const question = questionOf(match);
  if (question && question.kind !== 'claim')
    return reads(question.seat) ? adjusted : finishReading(adjusted);
  return {
    ...adjusted,
    toAsk: stateOf(match).claimable ? match.toAsk : match.toAsk?.filter(reads),
  };
}

/** The thrower has shown the dice that make the number they need. */
export function makeNumber(match: Match): Match {
  const { move } = questionOf(match)!;
  const next = { ...match, found: (match.found ?? 0) + 1 };
  // In a run, only the player says when there is no more, unless they have reached the end.
  const more = move.rules.run && stateOf(match).ending?.reason !== 'goal';
  return more || next.found < move.reading.gained.length ? next : finishReading(next);
}

/**
 * The thrower says that the dice make no more. Only in a run can they be wrong, so otherwise this
 * gives undefined while there is a number to find.
 */
export function passDice(match: Match): Match | undefined {
  const { move, need } = questionOf(match)!;
  const { found: took = 0, settings } = match;
  const overlooks = took < move.reading.gained.length;
  if (!move.rules.run) return overlooks ? undefined : finishReading(match);

  const event = { type: 'throw', dice: move.dice, took } as const;
  const passed = overlooks ? { ...match, events: [...match.events.slice(0, -1), event] } : match;
  const after = applyEvent(stateBeforeLastThrow(match), event);
  const rivals = turnOrder({ ...after, seat: move.seat }).slice(1);
  // Someone who reads the dice is asked either way, or being asked would give the answer.
  const toAsk = rivals.filter(
    (seat) => needOf(after, seat) === need && (overlooks || readsOwnDice(settings.seats[seat]!)),
  );
  return { ...finishReading(passed), toAsk };
}

/** The opponent who is being asked takes the overlooked number. */
export function claimNumber(match: Match): Match {
  return { ...withEvent(match, { type: 'claim', seat: match.toAsk![0]! }), toAsk: undefined };
}

export function declineClaim(match: Match): Match {
  return { ...match, toAsk: match.toAsk!.slice(1) };
}
