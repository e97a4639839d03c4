import { assertWithin } from '@lib/rules';

const WORD = 2 ** 32;
export const SEEDS = { min: 0, max: WORD - 1 } as const;

/** The four words of an sfc32 generator. Drawing from it changes them in place. */
export type Generator = Int32Array;

export function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0]!;
}

/** Each `stream` of a seed is a separate sequence. */
export function createGenerator(seed: number = randomSeed(), stream: number = 0): Generator {
  assertWithin('A seed', seed, SEEDS);
  assertWithin('A stream', stream, SEEDS);
  const generator = Int32Array.of(0x9e3779b9, seed, stream, 1);
  // Neighbouring seeds start out alike; these rounds mix them thoroughly.
  for (let round = 0; round < 20; round++) nextWord(generator);
  return generator;
}

/** The next 32 random bits, as an unsigned number. */
export function nextWord(generator: Generator): number {
  const b = generator[1]!;
  const c = generator[2]!;
  const word = (generator[0]! + b + generator[3]!++) | 0;
  generator[0] = b ^ (b >>> 9);
  generator[1] = c + (c << 3);
  generator[2] = ((c << 21) | (c >>> 11)) + word;
  return word >>> 0;
}

/** One of the choices, each exactly as likely as the next. */
export function pick<T>(generator: Generator, choices: readonly T[]): T {
  assertWithin('The number of choices', choices.length, { min: 1, max: WORD });
  // Words past the last whole multiple would favour the early choices.
  const fairLimit = WORD - (WORD % choices.length);
  let word = nextWord(generator);
  while (word >= fairLimit) word = nextWord(generator);
  return choices[word % choices.length]!;
}
