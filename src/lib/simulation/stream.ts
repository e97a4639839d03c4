import { createGenerator, nextWord, type Generator } from '@lib/game';
import { ALL_THROWS, type Throw } from '@lib/rules';

export const BYTE_VALUES = 256;
const STOCK_SIZE = 4096;

/** An endless line of throws, a byte each, made a stock at a time. */
export interface ThrowStream {
  readonly generator: Generator;
  readonly stock: Uint8Array;
  /** The next byte to use. At `STOCK_SIZE`, it is time to restock. */
  position: number;
}

export function createStream(seed: number, sequence: number = 0): ThrowStream {
  const stock = new Uint8Array(STOCK_SIZE);
  return { generator: createGenerator(seed, sequence), stock, position: STOCK_SIZE };
}

export function throwOf(byte: number): Throw {
  return ALL_THROWS[byte % ALL_THROWS.length]!;
}

/**
 * Each word of the generator gives four throws. Bytes past 251, the last whole multiple of 36,
 * would favour the early throws, so a word that holds one is written over.
 */
export function restock({ generator, stock }: ThrowStream): void {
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

export function nextThrow(stream: ThrowStream): Throw {
  if (stream.position === STOCK_SIZE) {
    restock(stream);
    stream.position = 0;
  }
  return throwOf(stream.stock[stream.position++]!);
}
