import { lastPlace, numbersFrom, placesOn, turnContinues, type RuleSet } from '@lib/rules';
import { plus, ZERO, type Polynomial } from './polynomial';
import { advancesByPlace, outcomesOf } from './ways';

/** Far too small to show in any result. */
export const VANISHED = 1e-24;

/** Where a turn can end. `place` is past the last when the player has finished. */
export interface TurnOutcome<Chance> {
  readonly place: number;
  readonly chance: Chance;
}

/** Indexed by the place where the turn starts. */
export type TurnTable<Chance = number> = readonly (readonly TurnOutcome<Chance>[])[];

type Visit = (place: number, throws: number, chance: number) => void;

/** Visits every way that the rest of a turn can go from a place. */
function followTurn(rules: RuleSet, throwsTaken: number): (start: number, visit: Visit) => void {
  const advances = advancesByPlace(rules);
  const outcomes = outcomesOf(rules);
  const last = lastPlace(rules);
  return (start, visit) => {
    let throwing = [1];
    for (let throws = 1; throwing.length > 0; throws++) {
      const missGoesOn = turnContinues(rules.turn, false, throwsTaken + throws);
      const hitGoesOn = turnContinues(rules.turn, true, throwsTaken + throws);
      // Indexed by the places gained so far in this turn.
      const stillThrowing: number[] = [];
      throwing.forEach((reached, gained) => {
        const ways = advances[start + gained]!;
        for (let gain = 0; gain < ways.length; gain++) {
          if (ways[gain] === 0) continue;
          const ahead = gained + gain;
          const chance = (reached * ways[gain]!) / outcomes;
          if (start + ahead <= last && (gain > 0 ? hitGoesOn : missGoesOn)) {
            stillThrowing[ahead] = (stillThrowing[ahead] ?? 0) + chance;
          } else visit(start + ahead, throws, chance);
        }
      });
      throwing = stillThrowing;
    }
  };
}

/** Where the rest of a turn can end, from each place. */
export function turnTable(rules: RuleSet, throwsTaken: number = 0): TurnTable {
  const follow = followTurn(rules, throwsTaken);
  const rows = placesOn(rules).map((start) => {
    const chances: number[] = [];
    follow(start, (place, _, chance) => (chances[place] = (chances[place] ?? 0) + chance));
    return chances.flatMap((chance, place) => ({ place, chance }));
  });
  return [[], ...rows];
}

/** The same for a whole turn, with each chance split by the throws that the turn took. */
export function turnTableWithThrows(rules: RuleSet): TurnTable<Polynomial> {
  const follow = followTurn(rules, 0);
  const rows = placesOn(rules).map((start) => {
    const chances: Polynomial[] = [];
    follow(start, (place, throws, chance) => {
      chances[place] = plus(chances[place] ?? ZERO, { lowest: throws, terms: [chance] });
    });
    return chances.flatMap((chance, place) => ({ place, chance }));
  });
  return [[], ...rows];
}

/** The chance that a player is at each place. What is missing from 1 has finished. */
export type Whereabouts = readonly number[];

export function standingAt(place: number, rules: RuleSet): Whereabouts {
  return numbersFrom(0, lastPlace(rules)).map((each) => (each === place ? 1 : 0));
}

export interface AfterTurn {
  readonly whereabouts: Whereabouts;
  /** The chance of finishing in this very turn. */
  readonly finished: number;
  /** The chance of still not having finished. */
  readonly unfinished: number;
}

/** Live odds call this thousands of times before the compiler warms up, hence the plain loops. */
export function takeTurn(before: Whereabouts, table: TurnTable): AfterTurn {
  const whereabouts = new Array<number>(before.length).fill(0);
  let finished = 0;
  let unfinished = 0;
  for (let from = 1; from < before.length; from++) {
    const here = before[from]!;
    // An early number is all but certain to be made long before the game ends.
    if (here < VANISHED) continue;
    const outcomes = table[from]!;
    for (let index = 0; index < outcomes.length; index++) {
      const { place, chance } = outcomes[index]!;
      if (place < before.length) {
        whereabouts[place]! += here * chance;
        unfinished += here * chance;
      } else finished += here * chance;
    }
  }
  return { whereabouts, finished, unfinished };
}
