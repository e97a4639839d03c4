import { formatShort, listOf, plural } from '@lib/language';

/** The form of a word that goes with this count: "forma" or "formas", "queda" or "quedan". */
export function formFor(count: number, one: string, other: string = `${one}s`): string {
  return plural(count, { one, other });
}

/** "1 tirada", "2,4 tiradas", and with whole millions "1.000.000 de tiradas". */
export function countOf(count: number, one: string, other: string = `${one}s`): string {
  return `${formatShort(count)} ${plural(count, { one, many: `de ${other}`, other })}`;
}

export const throwCount = (throws: number): string => countOf(throws, 'tirada');

export const timeCount = (times: number): string => countOf(times, 'vez', 'veces');

/** "el 3 y el 4". */
export function theNumbers(numbers: readonly number[]): string {
  return listOf(numbers.map((number) => `el ${number}`));
}

/** "el 41,7 %". A bound, such as "menos del 0,1 %", has its article already. */
export function thePercent(percent: string): string {
  return percent.replace(/^\d/, 'el $&');
}

/** "la 1", "las 5". */
export function oClock(hour: number): string {
  return `${formFor(hour, 'la')} ${hour}`;
}

/** Skips an opening ¿ or ¡. */
export function capitalise(text: string): string {
  return text.replace(/[^¿¡]/, (letter) => letter.toUpperCase());
}
