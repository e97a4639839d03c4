import { allThrows, assertPlace, assertWithin, gainOf, numbersFrom, sum } from '@lib/rules';
import type { Experiment } from './experiment';
import { playRun, playRunByBits } from './play-run';
import { codesFor, createStream, type ThrowStream } from './stream';

/** Room for any run with two ordinary dice. Slower dice get more. */
const LONGEST_RUN = 2047;

/** The bit after this one must still be a positive 32-bit number. */
const LAST_BIT = 29;

/** The runs so far, and the dice to come. It is plain data, and the same size after any number. */
export interface Simulation {
  readonly experiment: Experiment;
  readonly seed: number;
  readonly runs: number;
  /** `lengths[n]` runs took n throws. */
  readonly lengths: Float64Array;
  /** `spent[n]` throws were made at place n. */
  readonly spent: Float64Array;
  readonly stream: ThrowStream;
  /** How many places a throw gains: a row for each place, a column for each of the stream's codes. */
  readonly gains: Uint8Array;
  /** For each code, a bit for each place that it hits, if no throw gains more than one. */
  readonly hits?: Int32Array;
}

export function startSimulation(experiment: Experiment, seed: number): Simulation {
  const { first, last, rules } = experiment;
  assertPlace(first, rules);
  assertPlace(last, rules);
  const throws = allThrows(rules);
  const codes = codesFor(throws.length);
  const gains = new Uint8Array((last + 1) * codes);
  const waits = numbersFrom(first, last).map((place) => {
    const row = throws.map((dice) => gainOf(place, dice, rules));
    for (let code = 0; code < codes; code++) gains[place * codes + code] = row[code % row.length]!;
    return row.length / row.filter(Boolean).length;
  });
  // Fewer than one run in 10^10 is longer. It would be counted as this long.
  const longest = Math.max(LONGEST_RUN, Math.ceil(2 * sum(waits) + 50 * Math.max(...waits)));
  const lengths = new Float64Array(longest + 1);
  const spent = new Float64Array(last + 1);
  const stream = createStream(seed, 0, rules);
  const places = numbersFrom(first, last);
  const bitsOf = (code: number): number =>
    sum(places.map((place) => gains[place * codes + code]! << place));
  const hits =
    last <= LAST_BIT && gains.every((gain) => gain <= 1)
      ? Int32Array.from({ length: codes }, (_, code) => bitsOf(code))
      : undefined;
  return { experiment, seed, runs: 0, lengths, spent, stream, gains, hits };
}

/** Plays more runs, throw by throw. Each starts where the last left off, so batches never show. */
export function simulate(before: Simulation, runs: number): Simulation {
  assertWithin('The number of runs', runs, { min: 0, max: Infinity });
  const after = { ...structuredClone(before), runs: before.runs + runs };
  const play = after.hits ? playRunByBits : playRun;
  for (let run = 0; run < runs; run++) play(after);
  return after;
}
