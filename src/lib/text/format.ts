/** 10000 as "10,000"; with `places`, 2.4 as "2.40". */
export function formatNumber(value: number, places: number = 0): string {
  const [whole = '', decimals] = value.toFixed(places).split('.');
  const grouped = whole.replace(/\B(?=(\d{3})+$)/g, ',');
  return decimals ? `${grouped}.${decimals}` : grouped;
}

/** Up to `places` decimals, without trailing zeros: "2.4", "36". */
export function formatShort(value: number, places: number = 1): string {
  return formatNumber(value, places).replace(/\.0+$|(\.\d*[1-9])0+$/, '$1');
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

/** "1 throw", "2.4 throws", "10,000 runs". */
export function countOf(count: number, noun: string, plural: string = `${noun}s`): string {
  const shown = formatShort(count);
  return `${shown} ${shown === '1' ? noun : plural}`;
}

/** "Ann, Bo and Cy". */
export function listOf(items: readonly (string | number)[], joiner: string = 'and'): string {
  return items.length < 2
    ? items.join('')
    : `${items.slice(0, -1).join(', ')} ${joiner} ${items.at(-1)}`;
}

/** "a 5", "an 8", for numbers on the clock. */
export function aNumber(number: number): string {
  return `${number === 8 || number === 11 ? 'an' : 'a'} ${number}`;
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
