import { lastIndexWhere, type AnyThrow } from '@lib/rules';
import { createDice, throwAt, type DiceSource } from './dice';
import { isBegun, type DiceEntry } from './entry';
import { randomSeed } from './generator';
import { applyEvent, replay } from './reducer';
import type { Settings } from './settings';
import { isThrown, type GameEvent, type GameState } from './state';

/** A game as it is played and saved on a device. */
export interface Match {
  readonly id: string;
  readonly settings: Settings;
  readonly dice: DiceSource;
  /** The dice came from a link's seed or script. */
  readonly chosenDice: boolean;
  readonly events: readonly GameEvent[];
  /** The last throw is waiting for its player to read it. */
  readonly unread: boolean;
  /** While it is unread: the total has been given, or so many numbers have been shown. */
  readonly added?: boolean;
  readonly found?: number;
  /** Wrong totals given for it so far. */
  readonly slips?: number;
  /** The seats still to be asked whether they claim a number from the last throw. */
  readonly toAsk?: readonly number[];
  /** The real dice tapped in so far towards the next throw. */
  readonly picked?: DiceEntry;
  /** The most throws there have ever been, counting any since taken back. */
  readonly throwsSeen: number;
  /** The rule was switched by someone who had seen the next dice, so the result cannot count. */
  readonly hindsight: boolean;
}

/** Nothing half done. */
const SETTLED = {
  unread: false,
  added: undefined,
  found: undefined,
  slips: undefined,
  toAsk: undefined,
  picked: undefined,
};

export function newId(): string {
  return `${Date.now().toString(36)}-${randomSeed().toString(36)}`;
}

export function createMatch(settings: Settings, chosenDice?: DiceSource): Match {
  return {
    id: newId(),
    settings,
    dice: chosenDice ?? createDice(),
    chosenDice: chosenDice !== undefined,
    events: [],
    unread: false,
    throwsSeen: 0,
    hindsight: false,
  };
}

interface Replayed {
  readonly settings: Settings;
  readonly state: GameState;
  beforeLastThrow?: GameState;
}

// Each step builds on the last one's state, so it costs the same however long the game is.
const replays = new WeakMap<Match['events'], Replayed>();

function replayed({ settings, events }: Match): Replayed {
  const known = replays.get(events);
  if (known?.settings === settings && known.state.log.length === events.length) return known;
  return replays.set(events, { settings, state: replay(settings, events) }).get(events)!;
}

export function withEvent(match: Match, event: GameEvent): Match {
  const { settings, state, beforeLastThrow } = replayed(match);
  const events = [...match.events, event];
  if (!state.ending) {
    const before = event.type === 'throw' ? state : beforeLastThrow;
    replays.set(events, { settings, state: applyEvent(state, event), beforeLastThrow: before });
  }
  return { ...match, events };
}

export function stateOf(match: Match): GameState {
  return replayed(match).state;
}

/** The game as it stood before its last throw, for while that throw is in the air or unread. */
export function stateBeforeLastThrow(match: Match): GameState {
  const { settings, events } = match;
  const last = lastIndexWhere(events, ({ type }) => type === 'throw');
  return (replayed(match).beforeLastThrow ??= replay(
    settings,
    last < 0 ? events : events.slice(0, last),
  ));
}

export function isInProgress(match: Match): boolean {
  const state = stateOf(match);
  return state.throws > 0 && (match.unread || isUndecided(match) || !state.ending);
}

/** Whether the last throw could yet count for less than it makes, or for someone else. */
export function isUndecided({ unread, toAsk, settings }: Match): boolean {
  return Boolean((unread && settings.rules.run) || toAsk?.length);
}

/** The match's settings with the rule now in force, to start the next game from. */
export function currentSettings(match: Match): Settings {
  return { ...match.settings, rules: stateOf(match).rules };
}

/** Makes the next throw: the real dice if they are given, or else the match's own. */
export function takeThrow(match: Match, realDice?: AnyThrow): Match {
  const index = stateOf(match).throws;
  return {
    ...withEvent(match, {
      type: 'throw',
      dice: realDice ?? throwAt(match.dice, index, match.settings.rules),
    }),
    ...SETTLED,
    throwsSeen: Math.max(match.throwsSeen, index + 1),
  };
}

export function switchStepRule(match: Match, doubleStep: boolean): Match {
  const knowsNextDice = !match.settings.realDice && stateOf(match).throws < match.throwsSeen;
  return {
    ...withEvent(match, { type: 'rule', doubleStep }),
    hindsight: match.hindsight || knowsNextDice,
  };
}

/**
 * Takes back a half-entered throw, or else goes back to just before a person's last one.
 * Gives undefined if there is neither.
 */
export function undoThrow(match: Match): Match | undefined {
  if (match.picked && isBegun(match.picked)) return { ...match, picked: undefined };
  const { seats } = match.settings;
  const noPeople = seats.every(({ kind }) => kind === 'computer');
  const last = lastIndexWhere(
    stateOf(match).log,
    (entry) => isThrown(entry) && (noPeople || seats[entry.seat]!.kind === 'person'),
  );
  return last < 0 ? undefined : takeBack(match, last);
}

/** The match as it stood before the event at this index. */
export function takeBack(match: Match, index: number): Match {
  // Taking back a change of rule is itself a change, made with the coming dice known.
  const unswitched = match.events.slice(index).some(({ type }) => type === 'rule');
  return {
    ...match,
    ...SETTLED,
    events: match.events.slice(0, index),
    hindsight: match.hindsight || (unswitched && !match.settings.realDice),
  };
}
