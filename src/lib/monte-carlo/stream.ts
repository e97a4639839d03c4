import { createGenerator, drawWords, type Generator } from '@lib/engine';
import { ALL_THROWS, allThrows, type AnyThrow, type RuleSet } from '@lib/rules';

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

/** A code is a byte if that is enough. Eleven bits hold the 1,728 throws of the largest dice. */
const [NARROW, WIDE] = [256, 2048];

/** How many different codes a stream can hold. */
export function codesFor(outcomes: number): number {
  return outcomes <= NARROW ? NARROW : WIDE;
}

export function createStream(seed: number, sequence: number, rules: RuleSet): ThrowStream {
  const outcomes = allThrows(rules).length;
  // One kind of array for all other dice, or their loops would slow down on meeting a second.
  const stock =
    outcomes === ALL_THROWS.length ? new Uint8Array(STOCK_SIZE) : new Uint16Array(STOCK_SIZE);
  return { generator: createGenerator(seed, sequence), outcomes, stock, position: STOCK_SIZE };
}

/** No more are ever drawn at once than the stock has room for, so none is wasted. */
const words = new Int32Array(STOCK_SIZE / 2);

/**
 * Each word of the generator gives four throws. Bytes past 251, the last whole multiple of 36,
 * would favour the early throws, so a word that holds one is written over. The results of every
 * shared seed depend on this.
 */
function restockOrdinary({ generator, stock }: ThrowStream): void {
  const bytes = new DataView(stock.buffer);
  for (let filled = 0; filled < STOCK_SIZE;) {
    const count = (STOCK_SIZE - filled) >> 2;
    drawWords(generator, words, count);
    for (let at = 0; at < count; at++) {
      const word = words[at]!;
      bytes.setInt32(filled, word, true);
      // All four bytes at once: is the top bit set, and do the other seven overflow on adding 4?
      const unfair = ((word & 0x7f7f7f7f) + 0x04040404) & word & 0x80808080;
      filled += 4 * Number(unfair === 0);
    }
  }
}

/** Other dice have more unfair codes, so each is written over alone, and its word is kept. */
function restockOther({ generator, outcomes, stock }: ThrowStream): void {
  const codes = codesFor(outcomes);
  const fairLimit = codes - (codes % outcomes);
  const mask = codes - 1;
  const wide = codes === WIDE;
  for (let filled = 0; filled < STOCK_SIZE;) {
    const count = Math.max(1, (STOCK_SIZE - 4 - filled) >> (wide ? 1 : 2));
    drawWords(generator, words, count);
    for (let at = 0; at < count; at++) {
      const word = words[at]!;
      filled += ((stock[filled] = word & mask) - fairLimit) >>> 31;
      // Near the end, a word's later codes go unused.
      if (filled + 3 > STOCK_SIZE) break;
      filled += ((stock[filled] = (word >> 16) & mask) - fairLimit) >>> 31;
      if (wide) continue;
      filled += ((stock[filled] = (word >> 8) & mask) - fairLimit) >>> 31;
      filled += ((stock[filled] = (word >> 24) & mask) - fairLimit) >>> 31;
    }
  }
}

function isOrdinary({ outcomes }: ThrowStream): boolean {
  return outcomes === ALL_THROWS.length;
}

export function restock(stream: ThrowStream): void {
  if (isOrdinary(stream)) restockOrdinary(stream);
  else restockOther(stream);
}

/** The next throw, as its index in `allThrows`. */
export function nextOutcome(stream: ThrowStream): number {
  if (stream.position === STOCK_SIZE) {
    restock(stream);
    stream.position = 0;
  }
  return stream.stock[stream.position++]! % stream.outcomes;
}

export function nextThrow(stream: ThrowStream, rules: RuleSet): AnyThrow {
  return allThrows(rules)[nextOutcome(stream)]!;
}
