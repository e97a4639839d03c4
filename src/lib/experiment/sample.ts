import { happens, type ThrowEvent } from '@lib/probability';
import {
  allThrows,
  kitOf,
  numbersFrom,
  STANDARD_RULES,
  sum,
  totalOf,
  TOTALS,
  totalsWith,
  type RuleSet,
} from '@lib/rules';
import { createStream, nextOutcome } from '@lib/monte-carlo';

/** Points along the graph for each tenfold growth in the throws. */
export const POINTS_A_DECADE = 24;

/** How often something happened in so many throws. */
export interface Proportion {
  readonly hits: number;
  readonly throws: number;
}

/** The first throws of a sample, as places in `allThrows`. More throws only ever add to the end. */
export function throwSample(
  rules: RuleSet,
  seed: number,
  sample: number,
  throws: number,
): Uint16Array {
  const stream = createStream(seed, sample, rules);
  const outcomes = new Uint16Array(throws);
  for (let at = 0; at < throws; at++) outcomes[at] = nextOutcome(stream);
  return outcomes;
}

/** A count for each of `totalsWith` the dice. */
export function countTotals(outcomes: Uint16Array, rules: RuleSet): number[] {
  const throws = allThrows(rules);
  const seen = new Uint32Array(throws.length);
  for (let at = 0; at < outcomes.length; at++) seen[outcomes[at]!]! += 1;
  return totalsWith(kitOf(rules)).map((total) =>
    sum(throws.map((dice, at) => (totalOf(dice) === total ? seen[at]! : 0))),
  );
}

/** The throws at each point of the graph: even steps on a scale of 1, 10, 100…, to at least `most`. */
export function pointsUpTo(most: number): number[] {
  const decades = Math.max(2, String(most - 1).length);
  return numbersFrom(0, decades * POINTS_A_DECADE).map((point) =>
    Math.round(10 ** (point / POINTS_A_DECADE)),
  );
}

/** The event's proportion at each point so far, and then at the last throw. */
export function followEvent(
  outcomes: Uint16Array,
  event: ThrowEvent,
  rules: RuleSet,
): Proportion[] {
  const isHit = Uint8Array.from(allThrows(rules), (dice) => Number(happens(event, dice)));
  const stops = new Set(
    [...pointsUpTo(outcomes.length), outcomes.length].filter(
      (stop) => stop > 0 && stop <= outcomes.length,
    ),
  );
  let [hits, at] = [0, 0];
  return [...stops].map((throws) => {
    for (; at < throws; at++) hits += isHit[outcomes[at]!]!;
    return { hits, throws };
  });
}

/** The same, pair by pair, from a class's tallies. Undefined if a total cannot tell, as for a double. */
export function followTallies(
  tallies: readonly (readonly number[])[],
  event: ThrowEvent,
): Proportion[] | undefined {
  const answers = TOTALS.map((total) => {
    const throws = allThrows(STANDARD_RULES).filter((dice) => totalOf(dice) === total);
    return new Set(throws.map((dice) => happens(event, dice)));
  });
  if (answers.some(({ size }) => size > 1)) return undefined;
  let [hits, throws] = [0, 0];
  return tallies
    .filter((counts) => sum(counts) > 0)
    .map((counts) => ({
      hits: (hits += sum(counts.filter((_, at) => answers[at]!.has(true)))),
      throws: (throws += sum(counts)),
    }));
}
