import { lastPlace, numbersFrom, placesOn, turnContinues, type RuleSet } from '@lib/rules';
import { advancesByPlace, outcomesOf } from './ways';

/** Far too small to show in any result. */
const VANISHED = 1e-24;

/** One way for a turn to end. `place` is past the last when the player has finished. */
export interface TurnOutcome {
  readonly place: number;
  readonly throws: number;
  readonly chance: number;
}

/** Indexed by place. */
export type TurnTable = readonly (readonly TurnOutcome[])[];

/** Every way that the rest of a turn can go, from each place. */
export function turnTable(rules: RuleSet, throwsTaken: number = 0): TurnTable {
  const advances = advancesByPlace(rules);
  const allWays = outcomesOf(rules);
  const last = lastPlace(rules);

  const outcomesFrom = (start: number): TurnOutcome[] => {
    const outcomes: TurnOutcome[] = [];
    let throwing = new Map([[start, 1]]);
    for (let throws = 1; throwing.size > 0; throws++) {
      const stillThrowing = new Map<number, number>();
      for (const [from, reached] of throwing) {
        advances[from]!.forEach((ways, gained) => {
          if (ways === 0) return;
          const place = from + gained;
          const chance = (reached * ways) / allWays;
          if (place <= last && turnContinues(rules.turn, gained > 0, throwsTaken + throws)) {
            stillThrowing.set(place, (stillThrowing.get(place) ?? 0) + chance);
          } else {
            outcomes.push({ place, throws, chance });
          }
        });
      }
      throwing = stillThrowing;
    }
    return outcomes;
  };
  return [[], ...placesOn(rules).map(outcomesFrom)];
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
