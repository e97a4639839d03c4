import { isWithin, type Range } from '@lib/rules';
import { listOf } from '@lib/language';
import { platformWords } from './words';

/** How one link setting is read and written. `read` gives undefined for a bad value. */
export interface Setting<T> {
  /** What a good value is, in the page's language: "a whole number from 1 to 12". */
  accepts(): string;
  read(text: string): T | undefined;
  write(value: T): string;
  /** What is wrong, given the values read so far. If anything is, this setting is dropped. */
  check?(key: string, values: Record<string, unknown>): string | undefined;
}

export function whole(range: Range): Setting<number> {
  return {
    accepts: () => platformWords.accepts.whole(range),
    read: (text) =>
      /^\d+$/.test(text) && isWithin(Number(text), range) ? Number(text) : undefined,
    write: String,
  };
}

export function oneOf<const T extends string>(choices: readonly T[]): Setting<T> {
  return {
    accepts: () => listOf(choices, 'or'),
    read: (text) => choices.find((choice) => choice.toLowerCase() === text.toLowerCase()),
    write: String,
  };
}

export function either<A, B>(one: Setting<A>, other: Setting<B>): Setting<A | B> {
  return {
    accepts: () => platformWords.accepts.either(one.accepts(), other.accepts()),
    read: (text) => one.read(text) ?? other.read(text),
    write: String,
  };
}

/** One line of a teacher's own words. It is only ever shown as text. */
export function shortText(longest: number): Setting<string> {
  return {
    accepts: () => platformWords.accepts.text(longest),
    // Besides control characters, this refuses the marks that turn the text after them round.
    read: (text) =>
      isWithin([...text].length, { min: 1, max: longest }) &&
      !/[\p{Cc}\u2028-\u202e\u2066-\u2069]/u.test(text)
        ? text
        : undefined,
    write: String,
  };
}

export const flag: Setting<boolean> = {
  accepts: () => listOf([1, 0], 'or'),
  read: (text) => (text === '1' ? true : text === '0' ? false : undefined),
  write: (on) => (on ? '1' : '0'),
};
