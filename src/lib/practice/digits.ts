/** Safe in an address, and in ASCII order, so that numbers of one width sort as text. */
const DIGITS = '-0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz';

const VALUES = new Uint8Array(128);
[...DIGITS].forEach((digit, value) => (VALUES[digit.charCodeAt(0)] = value));

/** A whole number in base 64, padded or cut to `width` digits. */
export function toDigits(value: number, width: number): string {
  return width === 0 ? '' : toDigits(Math.floor(value / 64), width - 1) + DIGITS[value % 64];
}

export function fromDigits(text: string, from: number = 0, width: number = text.length): number {
  let value = 0;
  for (let at = from; at < from + width; at++) value = value * 64 + VALUES[text.charCodeAt(at)]!;
  return value;
}
