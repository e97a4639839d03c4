import { numbersFrom, turnContinues, type RuleSet } from '@lib/rules';
import { OUTCOMES, waysToAdvance } from './ways';

/** Far too small to show in any result. */
const VANISHED = 1e-24;

/** One way for a turn to end. `need` is past the goal when the player has finished. */
export interface TurnOutcome {
  readonly need: number;
  readonly throws: number;
  readonly chance: number;
}

/** Indexed by needed number. */
export type TurnTable = readonly (readonly TurnOutcome[])[];

/** Every way that the rest of a turn can go, from each needed number. */
export function turnTable(rules: RuleSet, throwsTaken: number = 0): TurnTable {
  const needs = numbersFrom(1, rules.goal);
  const advances = [[], ...needs.map((need) => waysToAdvance(need, rules))];

  const outcomesFrom = (start: number): TurnOutcome[] => {
    const outcomes: TurnOutcome[] = [];
    let throwing = new Map([[start, 1]]);
    for (let throws = 1; throwing.size > 0; throws++) {
      const stillThrowing = new Map<number, number>();
      for (const [from, reached] of throwing) {
        advances[from]!.forEach((ways, gained) => {
          if (ways === 0) return;
          const need = from + gained;
          const chance = (reached * ways) / OUTCOMES;
          if (need <= rules.goal && turnContinues(rules.turn, gained > 0, throwsTaken + throws)) {
            stillThrowing.set(need, (stillThrowing.get(need) ?? 0) + chance);
          } else {
            outcomes.push({ need, throws, chance });
          }
        });
      }
      throwing = stillThrowing;
    }
    return outcomes;
  };
  return [[], ...needs.map(outcomesFrom)];
}

/** The chance that a player needs each number. What is missing from 1 has reached the goal. */
export type Whereabouts = readonly number[];

export function needing(need: number, { goal }: RuleSet): Whereabouts {
  return numbersFrom(0, goal).map((number) => (number === need ? 1 : 0));
}

export interface AfterTurn {
  readonly whereabouts: Whereabouts;
  /** The chance of reaching the goal in this very turn. */
  readonly finished: number;
  /** The chance of still not having reached it. */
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
      const { need, chance } = outcomes[index]!;
      if (need < before.length) {
        whereabouts[need]! += here * chance;
        unfinished += here * chance;
      } else finished += here * chance;
    }
  }
  return { whereabouts, finished, unfinished };
}
