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

/** Writes the next `count` words. It is quicker than one at a time, as the state stays in registers. */
export function drawWords(generator: Generator, words: Int32Array, count: number): void {
  let a = generator[0]!;
  let b = generator[1]!;
  let c = generator[2]!;
  let counter = generator[3]!;
  for (let at = 0; at < count; at++) {
    const word = (a + b + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + word) | 0;
    words[at] = word;
  }
  generator[0] = a;
  generator[1] = b;
  generator[2] = c;
  generator[3] = counter;
}

const oneWord = new Int32Array(1);

/** The next 32 random bits, as an unsigned number. */
export function nextWord(generator: Generator): number {
  drawWords(generator, oneWord, 1);
  return oneWord[0]! >>> 0;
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
