import * as v from 'valibot';
import { LARGEST_TOTAL } from '@lib/addition';
import type { Device, Format } from '@lib/platform';
import { wholeSchema } from '@lib/saves';
import { CLASS_IN_USE } from './class-in-use';
import { MARKS } from './marks';
import { mergeSets } from './merge-sets';
import {
  CLASS_ID,
  LAST_NUMBER,
  mergeRegisters,
  MOST_PUPILS,
  PUPIL_ID,
  registerOf,
  tidyName,
  type Register,
} from './register';
import { readFormat1Set, readSet, writeSet } from './set-words';
import type { PracticeSet } from './sets';
import { TABLET } from './tablet';

const upTo = (max: number): v.GenericSchema<unknown, number> => wholeSchema({ min: 0, max });
const classId = v.pipe(v.string(), v.regex(CLASS_ID));
const pupilId = v.pipe(v.string(), v.regex(PUPIL_ID));
const name = v.pipe(v.string(), v.transform(tidyName));

const format1Register = v.object({
  code: classId,
  size: upTo(MOST_PUPILS),
  title: name,
  names: v.pipe(v.array(name), v.maxLength(MOST_PUPILS)),
});

/** A place in the list becomes that pupil's id for good. */
export function fromFormat1Register(old: unknown): Register {
  const { code, size, title, names } = v.parse(format1Register, old);
  return { ...registerOf(code, Math.max(size, names.length), names), title };
}

export const registerSchema: v.GenericSchema<unknown, Register> = v.object({
  id: classId,
  title: name,
  pupils: v.pipe(
    v.array(v.object({ id: pupilId, name, moves: upTo(999), erased: v.optional(v.boolean()) })),
    v.maxLength(LAST_NUMBER),
  ),
  aliases: v.record(classId, v.record(pupilId, pupilId)),
  tabletsBehind: v.optional(v.boolean()),
});

export const REGISTERS: Format<Register> = {
  name: 'practice-class',
  schema: registerSchema,
  migrations: [fromFormat1Register],
  join: mergeRegisters,
};

export const setsOf = (words: readonly string[] = []): PracticeSet[] =>
  words.map((word) => readSet(word)!);

/** One pupil's sets, so that a child's page never has to read the whole class's. */
export const SETS: Format<readonly string[]> = {
  name: 'practice-sets',
  schema: v.array(v.custom<string>((word) => typeof word === 'string' && !!readSet(word))),
  migrations: [(words: string[]) => words.map((word) => writeSet(readFormat1Set(word)!))],
  join: (one, other) => mergeSets(setsOf([...one, ...other])).map(writeSet),
};

/** Where a pupil is in the set that they are doing. */
interface Bookmark {
  readonly set: string;
  /** The link settings that chose its sums. */
  readonly focus: string;
  /** The wrong numbers given for the latest sum, until it is put right. */
  readonly tried: readonly number[];
}

export const BOOKMARKS: Format<Bookmark> = {
  name: 'practice-place',
  schema: v.object({ set: v.string(), focus: v.string(), tried: v.array(upTo(LARGEST_TOTAL)) }),
};

/** Calls back when another tab changes any of it. Returns the way to stop. */
export function watchPractice({ vault }: Device, changed: () => void): () => void {
  const formats: Format<unknown>[] = [REGISTERS, SETS, BOOKMARKS, TABLET, CLASS_IN_USE, MARKS];
  const stops = formats.map((format) => vault.open(format).watch(changed));
  return () => stops.forEach((stop) => stop());
}
