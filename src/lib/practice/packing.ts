// Many small choices as one long number in base 36, which is what a QR code holds most tightly.

/** A value, and how many there were to choose from. */
export type Choice = readonly [value: number, of: number];

export const flag = (on: boolean): Choice => [Number(on), 2];

/** Any whole number, the smaller the shorter: a digit in this base, and whether more follow. */
export function count(value: number, base: number): Choice[] {
  const rest = Math.floor(value / base);
  return [[value % base, base], flag(rest > 0), ...(rest > 0 ? count(rest, base) : [])];
}

/** How many characters some choices take, in fractions. */
export const roomFor = (choices: readonly Choice[]): number =>
  choices.reduce((room, [, of]) => room + Math.log(of) / Math.log(36), 0);

export function packChoices(choices: readonly Choice[]): string {
  return choices
    .reduceRight((packed, [value, of]) => packed * BigInt(of) + BigInt(value), 0n)
    .toString(36);
}

export interface Unpacking {
  choice(of: number): number;
  flag(): boolean;
  count(base: number): number;
}

/** Gives the choices back in the order that they were packed. */
export function unpackChoices(text: string): Unpacking {
  let rest = [...text].reduce((packed, digit) => packed * 36n + BigInt(parseInt(digit, 36)), 0n);
  const choice = (of: number): number => {
    const value = Number(rest % BigInt(of));
    rest /= BigInt(of);
    return value;
  };
  const flag = (): boolean => choice(2) === 1;
  const count = (base: number): number => choice(base) + (flag() ? base * count(base) : 0);
  return { choice, flag, count };
}
