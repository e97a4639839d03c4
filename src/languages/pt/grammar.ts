import { formatShort, listOf, plural } from '@lib/language';

/** The form of a word that goes with this count: "maneira" or "maneiras", "falta" or "faltam". */
export function formFor(count: number, one: string, other: string = `${one}s`): string {
  return plural(count, { one, other });
}

/** "1 jogo", "2,4 jogos", and with whole millions "1 000 000 de jogos". */
export function countOf(count: number, one: string, other: string = `${one}s`): string {
  return `${formatShort(count)} ${plural(count, { one, many: `de ${other}`, other })}`;
}

export const throwCount = (throws: number): string => countOf(throws, 'lançamento');

export const timeCount = (times: number): string => countOf(times, 'vez', 'vezes');

/** "o 3 e o 4". */
export function theNumbers(numbers: readonly number[]): string {
  return listOf(numbers.map((number) => `o ${number}`));
}

export const oClock = (hour: number): string => countOf(hour, 'hora');

/** "à 1 hora", "às 5 horas". */
export const atHour = (hour: number): string => `${formFor(hour, 'à')} ${oClock(hour)}`;

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
