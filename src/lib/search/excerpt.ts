import type { Entry } from './entry';
import type { Reader } from './words';

const LENGTH = 160;

/**
 * A few lines of an entry, in pieces: every second piece is a word that was asked for. They start
 * at the sentence that fits best, except that the answer to a question starts at its "Yes" or "No".
 */
export function excerptOf(
  { title, text }: Entry,
  words: readonly string[],
  { plainWords, subjectWords, ideaOf }: Reader,
): string[] {
  const ideasIn = (part: string): string[] => subjectWords(plainWords(part)).map(ideaOf);
  const wanted = new Set(subjectWords(words).map(ideaOf));
  const fit = (part: string): number => new Set(ideasIn(part).filter((i) => wanted.has(i))).size;

  const sentences = text.replace(/([.?!؟]”?) /g, '$1\n').split('\n');
  const fits = sentences.map(fit);
  const best = Math.max(...fits);
  const fromStart = /[?؟]$/.test(title) ? best <= fit(title) + 1 : best <= fit(title);
  const rest = sentences.slice(fromStart ? 0 : fits.indexOf(best)).join(' ');
  const shown =
    rest.length > LENGTH
      ? `${rest.slice(0, LENGTH).replace(/[^\p{L}\p{M}\d]*\s\S*$/u, '')}…`
      : rest;

  const pieces = [''];
  for (const part of shown.split(/([\p{L}\p{M}\p{N}’]+)/u)) {
    if (fit(part) > 0) pieces.push(part, '');
    else pieces[pieces.length - 1] += part;
  }
  return pieces;
}
