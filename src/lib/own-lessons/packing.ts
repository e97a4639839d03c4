// A lesson in a link: "1.<phrasebook>.<deflated JSON in base64url>.<checksum>".
import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { seal } from '@lib/platform';
import { checksum } from '@lib/practice';
import { MOST, OWN_LESSONS, type OwnLesson } from './own-lesson';
import { MOST_LINK_LENGTH, openSealed, REFUSALS, type Refusal } from './refusals';

const PACKING = 1;
const NO_BOOK = '0';

/**
 * Our plans as they once stood, each under its checksum. Deflate takes one as its dictionary, so
 * what a teacher left alone costs a few bytes. Links depend on them: add, but never change or remove.
 */
export type Phrasebooks = Readonly<Record<string, string>>;

export async function loadPhrasebooks(): Promise<Phrasebooks> {
  return (await import('./phrasebooks.json')).default;
}

/**
 * @public for `scripts/add-phrasebooks.js`
 */
export const textToPack = (lesson: OwnLesson): string =>
  JSON.stringify(seal({ ...lesson, changedAt: undefined }, OWN_LESSONS));

function bestBook(text: string, books: Phrasebooks): string {
  const phrases = text.match(/[^.?"]{8,}/g) ?? [];
  const scores = Object.entries(books).map(([name, book]) => ({
    name,
    found: phrases.filter((phrase) => book.includes(phrase)).join('').length,
  }));
  return scores.sort((one, other) => other.found - one.found)[0]?.name ?? NO_BOOK;
}

/** With no `books` the link is longer, and opens without fetching them. */
export function packLesson(lesson: OwnLesson, books: Phrasebooks = {}): string {
  const text = textToPack(lesson);
  const book = bestBook(text, books);
  const dictionary = book === NO_BOOK ? undefined : strToU8(books[book]!);
  const bytes = deflateSync(strToU8(text), { level: 9, dictionary });
  const data = btoa(strFromU8(bytes, true)).replaceAll('+', '-').replaceAll('/', '_');
  const body = `${PACKING}.${book}.${data.replaceAll('=', '')}`;
  return `${body}.${checksum(body)}`;
}

/** Deflate grows a thousandfold at most, so a bite of this size cannot get far past the limit. */
const BITE = 256;
const ENVELOPE_BYTES = 100;

/** Undefined as soon as there is too much. */
function inflate(bytes: Uint8Array, dictionary?: Uint8Array): string | undefined {
  const decoder = new TextDecoder();
  let [text, size] = ['', 0];
  const stream = new Inflate({ dictionary }, (chunk, last) => {
    size += chunk.length;
    text += decoder.decode(chunk, { stream: !last });
  });
  for (let at = 0; at < bytes.length; at += BITE) {
    stream.push(bytes.subarray(at, at + BITE), at + BITE >= bytes.length);
    if (size > MOST.bytes + ENVELOPE_BYTES) return undefined;
  }
  return text;
}

export async function unpackLesson(
  packed: string,
  load: () => Promise<Phrasebooks> = loadPhrasebooks,
): Promise<OwnLesson | Refusal> {
  if (packed.length > MOST_LINK_LENGTH) return REFUSALS.tooLarge;
  // Mail breaks long lines, and takes a sentence's full stop or bracket into the link.
  const whole = packed.replace(/\s|%20|%0[ad]/gi, '');
  if (!whole) return REFUSALS.cutOff;
  const [, version, book, data, check] =
    /^(\d+)(?:\.(\w*)(?:\.([\w-]*)(?:\.([a-z\d]*))?)?)?/i.exec(whole) ?? [];
  if (!version) return REFUSALS.damaged;
  if (Number(version) > PACKING) return REFUSALS.newer;
  const expected = checksum(`${version}.${book}.${data}`);
  if (check === undefined) return /^[\w.-]*$/.test(whole) ? REFUSALS.cutOff : REFUSALS.damaged;
  if (check !== expected) return expected.startsWith(check) ? REFUSALS.cutOff : REFUSALS.damaged;

  const books = book === NO_BOOK ? {} : await load().catch(() => undefined);
  if (!books) return REFUSALS.notLoaded;
  if (book !== NO_BOOK && !Object.hasOwn(books, book!)) return REFUSALS.newer;
  try {
    const bytes = strToU8(atob(data!.replaceAll('-', '+').replaceAll('_', '/')), true);
    const text = inflate(bytes, book === NO_BOOK ? undefined : strToU8(books[book!]!));
    return text === undefined ? REFUSALS.tooLarge : openSealed(JSON.parse(text));
  } catch {
    return REFUSALS.damaged;
  }
}
