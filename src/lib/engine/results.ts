import { isOrdinaryGame, sameRules, type RuleSet } from '@lib/rules';
import { isUndecided, stateOf, type Match } from './match';
import { movesOf, scoreOf } from './state';

export const OUTCOME_KINDS = ['won', 'lost', 'shared'] as const;
export type Outcome = (typeof OUTCOME_KINDS)[number];

export const DICE_KINDS = ['random', 'chosen', 'real'] as const;
export type DiceKind = (typeof DICE_KINDS)[number];

export interface VersusResult {
  readonly kind: 'versus';
  readonly id: string;
  readonly outcome: Outcome;
  /** Absent in results that were saved without it, all of which are of the ordinary clock. */
  readonly rules?: RuleSet;
}

export interface SoloResult {
  readonly kind: 'solo';
  readonly id: string;
  readonly rules: RuleSet;
  readonly dice: DiceKind;
  readonly crossedOff: number;
  readonly throws: number;
}

export type Result = VersusResult | SoloResult;

export function diceKindOf({ settings, chosenDice }: Match): DiceKind {
  return settings.realDice ? 'real' : chosenDice ? 'chosen' : 'random';
}

export function isSolo({ settings: { seats } }: Match): boolean {
  return seats.length === 1 && seats[0]!.kind === 'person';
}

/** One person against one or more computers. */
export function isVersus({ settings: { seats } }: Match): boolean {
  return seats.length > 1 && seats.filter(({ kind }) => kind === 'person').length === 1;
}

/** The rule set that a game counts under. One throw under the double step decides that. */
export function rulesPlayed(match: Match): RuleSet {
  const state = stateOf(match);
  const moves = movesOf(state);
  const played = moves.length > 0 ? moves : [state];
  return { ...state.rules, doubleStep: played.some(({ rules }) => rules.doubleStep) };
}

/** A solo game so far. */
export function soloScore(match: Match): SoloResult {
  const state = stateOf(match);
  return {
    kind: 'solo',
    id: match.id,
    rules: rulesPlayed(match),
    dice: diceKindOf(match),
    crossedOff: scoreOf(state, 0),
    throws: movesOf(state).length,
  };
}

/** What a finished match adds to the records, if anything. */
export function resultOf(match: Match): Result | undefined {
  const winners = stateOf(match).ending?.winners;
  if (!winners || match.hindsight || isUndecided(match)) return undefined;
  if (isSolo(match)) return soloScore(match);
  if (!isVersus(match) || diceKindOf(match) !== 'random') return undefined;
  const person = match.settings.seats.findIndex(({ kind }) => kind === 'person');
  const outcome = !winners.includes(person) ? 'lost' : winners.length > 1 ? 'shared' : 'won';
  return { kind: 'versus', id: match.id, outcome, rules: rulesPlayed(match) };
}

/** Games against the computer: all of them, or those under one rule set. */
export function versusResults(results: readonly Result[], under?: RuleSet): VersusResult[] {
  const ordinary = under && isOrdinaryGame(under);
  return results
    .filter((result) => result.kind === 'versus')
    .filter(({ rules }) => !under || (rules ? sameRules(rules, under) : ordinary));
}

/** Positive when `one` is the worse game: fewer numbers, or the same in more throws. */
export function compareSolo(one: SoloResult, other: SoloResult): number {
  return other.crossedOff - one.crossedOff || one.throws - other.throws;
}

/** Solo games under the same rules and kind of dice, the best first. */
export function soloResultsLike(score: SoloResult, results: readonly Result[]): SoloResult[] {
  return results
    .filter((result) => result.kind === 'solo')
    .filter(({ rules, dice }) => sameRules(rules, score.rules) && dice === score.dice)
    .sort(compareSolo);
}
