import { MAX_SCRIPTED_THROWS } from '@lib/game';
import { isWithin, type Face, type Range, type Throw } from '@lib/rules';
import { formatNumber, listOf } from '@lib/text';

/** How one link setting is read and written. `read` gives undefined for a bad value. */
export interface Setting<T> {
  readonly accepts: string;
  read(text: string): T | undefined;
  write(value: T): string;
}

export function whole(range: Range): Setting<number> {
  return {
    accepts: `a whole number from ${formatNumber(range.min)} to ${formatNumber(range.max)}`,
    read: (text) =>
      /^\d+$/.test(text) && isWithin(Number(text), range) ? Number(text) : undefined,
    write: String,
  };
}

export function oneOf<const T extends string>(choices: readonly T[]): Setting<T> {
  return {
    accepts: listOf(choices, 'or'),
    read: (text) => choices.find((choice) => choice.toLowerCase() === text.toLowerCase()),
    write: String,
  };
}

export function either<A, B>(one: Setting<A>, other: Setting<B>): Setting<A | B> {
  return {
    accepts: `${one.accepts}, or ${other.accepts}`,
    read: (text) => one.read(text) ?? other.read(text),
    write: String,
  };
}

export const flag: Setting<boolean> = {
  accepts: '1 or 0',
  read: (text) => (text === '1' ? true : text === '0' ? false : undefined),
  write: (on) => (on ? '1' : '0'),
};

export const throwList: Setting<readonly Throw[]> = {
  accepts: `up to ${MAX_SCRIPTED_THROWS} pairs of digits from 1 to 6, such as 12,34,66`,
  read(text) {
    const pairs = text.split(/[\s,]+/, MAX_SCRIPTED_THROWS + 2).filter(Boolean);
    const valid =
      isWithin(pairs.length, { min: 1, max: MAX_SCRIPTED_THROWS }) &&
      pairs.every((pair) => /^[1-6]{2}$/.test(pair));
    return valid
      ? pairs.map((pair) => [Number(pair[0]) as Face, Number(pair[1]) as Face])
      : undefined;
  },
  write: (throws) => throws.map((dice) => dice.join('')).join(','),
};
