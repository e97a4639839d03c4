const isDigit = (code: number): boolean => /\p{Nd}/u.test(String.fromCodePoint(code));

/** Typed text with any script's digits as 0–9. Every script keeps its ten together, in order. */
export const withPlainDigits = (text: string): string =>
  text.replace(/[^\P{Nd}0-9]/gu, (digit) => {
    let value = 0;
    while (isDigit(digit.codePointAt(0)! - value - 1)) value++;
    return String(value % 10);
  });

/** A typed list, with plain digits and commas, and none of the marks that set text's direction. */
export const withPlainFigures = (text: string): string =>
  withPlainDigits(text)
    .replace(/[،؛]/g, ',')
    .replace(/\p{Bidi_Control}/gu, '');

/** The whole number that has been typed, or NaN, which is within no range. */
export const typedNumber = (text: string): number =>
  Number(/^\s*(\d+)\s*$/.exec(withPlainFigures(text))?.[1]);
