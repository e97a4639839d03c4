const LOCALE = 'en-GB';

// A formatter is slow to make and quick to use, so each is made once.
const numberFormats: Record<string, Intl.NumberFormat> = {};
const plurals = new Intl.PluralRules(LOCALE, { maximumFractionDigits: 1 });

/** Rounded as `toFixed` does it, which engines agree on, and never to minus zero. */
const rounded = (value: number, places: number): number => Number(value.toFixed(places)) + 0;

function withDecimals(value: number, fewest: number, most: number): string {
  const format = (numberFormats[`${fewest}-${most}`] ??= new Intl.NumberFormat(LOCALE, {
    minimumFractionDigits: fewest,
    maximumFractionDigits: most,
  }));
  return format.format(rounded(value, most));
}

/** 10000 as "10,000"; with `places`, 2.4 as "2.40". */
export function formatNumber(value: number, places: number = 0): string {
  return withDecimals(value, places, places);
}

/** Up to `places` decimals, without trailing zeros: "2.4", "36". */
export function formatShort(value: number, places: number = 1): string {
  return withDecimals(value, 0, places);
}

/** 0.4167 as "41.7%". What is merely unlikely or likely never shows as 0% or 100%. */
export function formatPercent(chance: number, places: number = 1): string {
  const step = 10 ** -places;
  const percent = chance * 100;
  if (percent > 0 && percent < step / 2) return `under ${formatNumber(step, places)}%`;
  if (percent < 100 - 1e-10 && percent >= 100 - step / 2) {
    return `over ${formatNumber(100 - step, places)}%`;
  }
  return `${formatNumber(percent, places)}%`;
}

/** The form of a word that goes with this count: "way" or "ways", "is" or "are". */
export function formFor(count: number, one: string, other: string = `${one}s`): string {
  return plurals.select(rounded(count, 1)) === 'one' ? one : other;
}

/** "1 throw", "2.4 throws", "10,000 runs". */
export function countOf(count: number, noun: string, plural?: string): string {
  return `${formatShort(count)} ${formFor(count, noun, plural)}`;
}

/** "Ann, Bo and Cy". `Intl.ListFormat` is too slow to name every square of a grid. */
export function listOf(items: readonly (string | number)[], joiner: 'and' | 'or' = 'and'): string {
  return items.length > 1
    ? `${items.slice(0, -1).join(', ')} ${joiner} ${items.at(-1)}`
    : items.join();
}

/** "a 5", "an 8", for numbers on a clock or a die. */
export function aNumber(number: number): string {
  return `${[8, 11, 18].includes(number) ? 'an' : 'a'} ${number}`;
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Joins phrases for reading out, giving a full stop to each that has no ending of its own. */
export function joinSentences(phrases: readonly (string | undefined)[]): string {
  return phrases.flatMap((phrase) => phrase?.replace(/[^.?!]$/, '$&.') || []).join(' ');
}

/** The pace of a family game, assumed wherever throws are turned into minutes. */
export const SECONDS_A_THROW = 10;

/** How long some throws take, to the nearest minute: "27 minutes". */
export function formatDuration(throws: number, secondsAThrow: number = SECONDS_A_THROW): string {
  return countOf(Math.max(1, Math.round((throws * secondsAThrow) / 60)), 'minute');
}
