import { assertWithin, numbersFrom, readThrow } from '@lib/rules';
import type { Experiment } from './experiment';
import { BYTE_VALUES, createStream, restock, throwOf, type ThrowStream } from './stream';

/** Fewer than one run in 10^22 is longer. It would be counted as this long. */
const LONGEST_RUN = 2047;

/** The runs so far, and the dice to come. It is plain data, and the same size after any number. */
export interface Simulation {
  readonly experiment: Experiment;
  readonly seed: number;
  readonly runs: number;
  /** `lengths[n]` runs took n throws. */
  readonly lengths: Float64Array;
  /** `spent[n]` throws were made while needing n. */
  readonly spent: Float64Array;
  readonly stream: ThrowStream;
  /** How many numbers a throw gains: a row for each needed number, a column for each byte. */
  readonly gains: Uint8Array;
}

export function startSimulation(experiment: Experiment, seed: number): Simulation {
  const { first, last, rules } = experiment;
  const gains = new Uint8Array((last + 1) * BYTE_VALUES);
  for (const need of numbersFrom(first, last)) {
    for (let byte = 0; byte < BYTE_VALUES; byte++) {
      gains[need * BYTE_VALUES + byte] = readThrow(need, throwOf(byte), rules).gained.length;
    }
  }
  const lengths = new Float64Array(LONGEST_RUN + 1);
  const spent = new Float64Array(last + 1);
  return { experiment, seed, runs: 0, lengths, spent, stream: createStream(seed), gains };
}

/** Plays more runs, throw by throw. Each starts where the last left off, so batches never show. */
export function simulate(before: Simulation, runs: number): Simulation {
  assertWithin('The number of runs', runs, { min: 0, max: Infinity });
  const after = { ...structuredClone(before), runs: before.runs + runs };
  for (let run = 0; run < runs; run++) playRun(after);
  return after;
}

function playRun({ experiment, lengths, spent, stream, gains }: Simulation): void {
  const { stock } = stream;
  const end = stock.length;
  let { position } = stream;
  let length = 0;

  for (let need = experiment.first; need <= experiment.last;) {
    if (position === end) {
      restock(stream);
      position = 0;
    }
    const row = need * BYTE_VALUES;
    const start = position;
    let gain: number;
    do gain = gains[row + stock[position++]!]!;
    while (gain === 0 && position < end);
    spent[need]! += position - start;
    length += position - start;
    need += gain;
  }
  lengths[Math.min(length, LONGEST_RUN)]! += 1;
  stream.position = position;
}
