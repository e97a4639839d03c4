import { formatShort, listOf, plural } from '@lib/language';

/** The form of a word that goes with this count. Anything under 2 is singular. */
export function formFor(count: number, one: string, other: string = `${one}s`): string {
  return plural(count, { one, other });
}

/** "0 lancer", "1,5 lancer", "2 lancers", and with whole millions "1 000 000 de lancers". */
export function countOf(count: number, one: string, other: string = `${one}s`): string {
  const many = /^[aeéèiou]|^heure/.test(other) ? `d’${other}` : `de ${other}`;
  return `${formatShort(count)} ${plural(count, { one, many, other })}`;
}

export const throwCount = (throws: number): string => countOf(throws, 'lancer');

export const throwsShow = (throws: number): string =>
  countOf(throws, 'lancer montre', 'lancers montrent');

export const timeCount = (times: number): string => countOf(times, 'fois', 'fois');

export const setCount = (sets: number): string => countOf(sets, 'série');

export const oClock = (hour: number): string => countOf(hour, 'heure');

/** "le 3 et le 4". */
export function theNumbers(numbers: readonly number[]): string {
  return listOf(numbers.map((number) => `le ${number}`));
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
