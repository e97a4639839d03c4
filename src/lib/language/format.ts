import { currentLocale } from './catalogue';
import { words } from './words';

/** A formatter is slow to make and quick to use, so each is made once a language. */
function madeOnce<Options extends unknown[], Made>(
  make: (locale: string, ...options: Options) => Made,
): (...options: Options) => Made {
  const made: Record<string, Made> = {};
  return (...options) =>
    (made[`${currentLocale()} ${options}`] ??= make(currentLocale(), ...options));
}

const decimals = madeOnce(
  (locale, fewest: number, most: number, style: 'decimal' | 'percent') =>
    new Intl.NumberFormat(locale, {
      style,
      minimumFractionDigits: fewest,
      maximumFractionDigits: most,
    }),
);
const plurals = madeOnce((locale) => new Intl.PluralRules(locale, { maximumFractionDigits: 1 }));
const lists = madeOnce(
  (locale, type: Intl.ListFormatType) => new Intl.ListFormat(locale, { type }),
);

/** Rounded as `toFixed` does it, which engines agree on, and never to minus zero. */
const rounded = (value: number, places: number): number => Number(value.toFixed(places)) + 0;

/** 10000 as "10,000"; with `places`, 2.4 as "2.40". */
export function formatNumber(value: number, places: number = 0): string {
  return decimals(places, places, 'decimal').format(rounded(value, places));
}

/** Up to `places` decimals, without trailing zeros: "2.4", "36". */
export function formatShort(value: number, places: number = 1): string {
  return decimals(0, places, 'decimal').format(rounded(value, places));
}

/** 0.4167 as "41.7%". What is merely unlikely or likely never shows as 0% or 100%. */
export function formatPercent(chance: number, places: number = 1): string {
  const write = (percent: number): string =>
    decimals(places, places, 'percent').format(rounded(percent, places) / 100);
  const step = 10 ** -places;
  const percent = chance * 100;
  if (percent > 0 && percent < step / 2) return words.under(write(step));
  if (percent < 100 - 1e-10 && percent >= 100 - step / 2) return words.over(write(100 - step));
  return write(percent);
}

/** For an axis, without trailing zeros: "25%", "2.5%". */
export function formatShortPercent(share: number): string {
  return decimals(0, 1, 'percent').format(rounded(share * 100, 1) / 100);
}

/** The form that goes with a count, as `formatShort` writes it. A language gives those that it has. */
export function plural(
  count: number,
  forms: Partial<Record<Intl.LDMLPluralRule, string>> & { other: string },
): string {
  return forms[plurals().select(rounded(count, 1))] ?? forms.other;
}

/** "Ann, Bo and Cy". */
export function listOf(items: readonly (string | number)[], joiner: 'and' | 'or' = 'and'): string {
  return lists(joiner === 'and' ? 'conjunction' : 'disjunction').format(items.map(String));
}

/** Joins whole sentences for reading out, giving a full stop to each that has no ending of its own. */
export function joinSentences(sentences: readonly (string | undefined)[]): string {
  return sentences.flatMap((each) => each?.replace(/[^.?!؟]$/, '$&.') || []).join(' ');
}
