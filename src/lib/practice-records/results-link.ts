import { unpackResults } from '@lib/practice';
import type { HandOver, Refusal } from './hand-over';

/** What comes before the results in a link. */
export const FRAGMENT = '#results=';

const unescaped = (text: string, escape: RegExp): string =>
  text.replace(escape, (_, code) => String.fromCharCode(parseInt(code, 16)));

/** Reads a link, even one that an email has broken into lines, quoted, or put inside its own. */
export function readResultsLink(text: string): HandOver | Refusal {
  // Each filter that a link passes escapes it again, which puts a 25 after each per cent sign.
  let link = unescaped(text.replace(/[\s>]/g, ''), /%(?:25)*([0-7][\dA-F])/gi).replace(/\s/g, '');
  // Proofpoint writes its escapes with a hyphen, or puts a star for the signs that it takes out.
  if (/-23results-3D/i.test(link)) link = unescaped(link, /-([0-7][\dA-F])/g);
  const [, packed] = /[#*]results=([\w.~*-]*)/.exec(link) ?? [];
  return packed === undefined ? 'foreign' : unpackResults(packed.replaceAll('*', '~'));
}
