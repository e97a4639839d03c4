import { createGenerator, nextWord, type Generator } from '@lib/game';
import { ALL_THROWS, allThrows, STANDARD_RULES, type AnyThrow, type RuleSet } from '@lib/rules';

const STOCK_SIZE = 4096;

/** An endless line of throws, made a stock at a time. A code, modulo `outcomes`, is one throw. */
export interface ThrowStream {
  readonly generator: Generator;
  /** How many equally likely throws the dice have. */
  readonly outcomes: number;
  readonly stock: Uint8Array | Uint16Array;
  /** The next code to use. At `STOCK_SIZE`, it is time to restock. */
  position: number;
}

/** Two ordinary dice have a quicker way, on which the results of every shared seed depend. */
function usesWholeBytes(outcomes: number): boolean {
  return outcomes === ALL_THROWS.length;
}

/** How many different codes a stream can hold. */
export function codesFor(outcomes: number): number {
  return usesWholeBytes(outcomes) ? 256 : outcomes;
}

export function createStream(
  seed: number,
  sequence: number = 0,
  rules: RuleSet = STANDARD_RULES,
): ThrowStream {
  const outcomes = allThrows(rules).length;
  const stock = outcomes <= 256 ? new Uint8Array(STOCK_SIZE) : new Uint16Array(STOCK_SIZE);
  return { generator: createGenerator(seed, sequence), outcomes, stock, position: STOCK_SIZE };
}

/**
 * Each word of the generator gives four throws. Bytes past 251, the last whole multiple of 36,
 * would favour the early throws, so a word that holds one is written over.
 */
function restockWithBytes({ generator, stock }: ThrowStream): void {
  const words = new DataView(stock.buffer);
  const end = stock.length;
  for (let filled = 0; filled < end;) {
    const word = nextWord(generator) | 0;
    words.setInt32(filled, word, true);
    // All four bytes at once: is the top bit set, and do the other seven overflow on adding 4?
    const unfair = ((word & 0x7f7f7f7f) + 0x04040404) & word & 0x80808080;
    filled += 4 * Number(unfair === 0);
  }
}

/** Cuts each word into codes of just enough bits. A code past the last throw is written over. */
function restockWithBits({ generator, outcomes, stock }: ThrowStream): void {
  const bits = 32 - Math.clz32(outcomes - 1);
  const mask = (1 << bits) - 1;
  const end = stock.length;
  for (let filled = 0; filled < end;) {
    let word = nextWord(generator) | 0;
    for (let left = 32; left >= bits && filled < end; left -= bits) {
      const code = word & mask;
      stock[filled] = code;
      filled += (code - outcomes) >>> 31;
      word >>= bits;
    }
  }
}

export function restock(stream: ThrowStream): void {
  if (usesWholeBytes(stream.outcomes)) restockWithBytes(stream);
  else restockWithBits(stream);
}

/** The next throw, as its index in `allThrows`. */
export function nextOutcome(stream: ThrowStream): number {
  if (stream.position === STOCK_SIZE) {
    restock(stream);
    stream.position = 0;
  }
  return stream.stock[stream.position++]! % stream.outcomes;
}

export function nextThrow(stream: ThrowStream, rules: RuleSet = STANDARD_RULES): AnyThrow {
  return allThrows(rules)[nextOutcome(stream)]!;
}
