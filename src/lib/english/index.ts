// English grammar, for the English catalogues and for the pages that are in English alone.
import { formatShort, plural } from '@lib/language';

/** The form of a word that goes with this count: "way" or "ways", "is" or "are". */
export function formFor(count: number, one: string, other: string = `${one}s`): string {
  return plural(count, { one, other });
}

/** "1 throw", "2.4 throws", "10,000 runs". */
export function countOf(count: number, noun: string, nouns?: string): string {
  return `${formatShort(count)} ${formFor(count, noun, nouns)}`;
}

/** "a 5", "an 8", for numbers on a clock or a die. */
export function aNumber(number: number): string {
  return `${[8, 11, 18].includes(number) ? 'an' : 'a'} ${number}`;
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
