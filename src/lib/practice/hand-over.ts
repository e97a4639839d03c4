import * as v from 'valibot';
import { isWithin } from '@lib/rules';
import { CLASS_CODE, CLASS_SIZES, HOME, isHome, type Register } from './register';
import { readSet, secondOf, writeSet, type PracticeSet } from './sets';
import { namingSchema } from './stores';

const FORMAT = 1;
const FILE_KIND = 'Round the Clock practice';
/** What comes before the results in a link. */
export const FRAGMENT = '#results=';

export const MOST_HAND_OVER_BYTES = 2_000_000;

export const REFUSALS = {
  empty: 'There is nothing in it.',
  foreign:
    'It is not a file or link of practice results. Make one on the tablet, under “Hand over results”.',
  cutOff: 'It has been cut off before its end. Copy the whole of it again, or use a file.',
  damaged: 'It has been damaged or changed since it was made. Make it again on the tablet.',
  newer: 'It was made by a newer version of this site. Reload this page, and try again.',
  tooLarge: 'It is over 2 MB, which is far more than a year of a class’s practice.',
  unreadable: 'The file could not be opened. Is it still there?',
} as const;
export type Refusal = keyof typeof REFUSALS;

/** Some or all of a class's results, on their way to another device. */
export interface HandOver {
  readonly register: Register;
  readonly sets: readonly PracticeSet[];
}

/** FNV-1a. It catches accidents, and ends in a character that no messaging app trims. */
function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36).padStart(7, '0');
}

/** The results alone: no name is ever packed. */
export function pack({ register, sets }: HandOver): string {
  const body = [FORMAT, register.code, register.size, sets.length, ...sets.map(writeSet)].join('.');
  return `${body}.${checksum(body)}`;
}

function unpack(packed: string): HandOver | Refusal {
  const [format = '', code = '', size, count, ...words] = packed.split('.');
  if (!/^\d*$/.test(format)) return 'damaged';
  if (Number(format) > FORMAT) return 'newer';
  const check = words.pop() ?? '';
  if (!count || words.length < Number(count) || check.length < 7) return 'cutOff';
  if (check !== checksum(packed.slice(0, -check.length - 1))) return 'damaged';
  const sets = words.map(readSet);
  const sized = isHome({ code }) ? size === '0' : isWithin(Number(size), CLASS_SIZES);
  if (!CLASS_CODE.test(code) || !sized || !sets.every(Boolean)) return 'damaged';
  return { register: { ...HOME, code, size: Number(size) }, sets: sets as PracticeSet[] };
}

/** The file is also the backup, so it alone carries the names. */
export function writeFile(handOver: HandOver): string {
  const { title, names, named } = handOver.register;
  return `${JSON.stringify({ kind: FILE_KIND, title, names, named, results: pack(handOver) }, null, 2)}\n`;
}

function readFile(text: string): HandOver | Refusal {
  try {
    const file: unknown = JSON.parse(text);
    const handOver = unpack(v.parse(v.object({ results: v.string() }), file).results);
    if (typeof handOver === 'string') return handOver;
    return { ...handOver, register: { ...handOver.register, ...v.parse(namingSchema, file) } };
  } catch {
    return text.endsWith('}') ? 'damaged' : 'cutOff';
  }
}

/** Reads the text of a file, or a link, even one that an email has wrapped or escaped. */
export function readHandOver(given: string): HandOver | Refusal {
  if (given.length > MOST_HAND_OVER_BYTES) return 'tooLarge';
  const text = given.trim();
  if (!text) return 'empty';
  // A file's text may have been pasted into a message.
  if (text.includes(`"${FILE_KIND}"`))
    return readFile(text.slice(Math.max(0, text.indexOf('{'))).replace(/\}[^}"]*$/, '}'));
  const link = text.replace(/%7E/gi, '~').replace(/%20|%0[AD]|[\s>]/gi, '');
  if (!link.includes(FRAGMENT)) return 'foreign';
  const [packed] = /^[\w.~-]*/.exec(link.slice(link.indexOf(FRAGMENT) + FRAGMENT.length))!;
  // Whatever follows the checksum is the rest of somebody's message.
  const parts = packed.split('.');
  const end = Number(parts[3]) + 4;
  return unpack(parts[end] ? [...parts.slice(0, end), parts[end].slice(0, 7)].join('.') : packed);
}

/** Splits results into whole hand-overs of about `room` characters, the latest news first. */
export function inParts({ register, sets }: HandOver, room: number): HandOver[] {
  const newsOf = (set: PracticeSet): number => Math.max(secondOf(set), set.changed);
  const parts: PracticeSet[][] = [[]];
  let used = 0;
  for (const set of [...sets].sort((one, other) => newsOf(other) - newsOf(one))) {
    const length = writeSet(set).length + 1;
    if (used > 0 && used + length > room) [parts[parts.length], used] = [[], 0];
    parts.at(-1)!.push(set);
    used += length;
  }
  return parts.map((part) => ({ register, sets: part }));
}
