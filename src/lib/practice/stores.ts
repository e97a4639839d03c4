import * as v from 'valibot';
import { LARGEST_TOTAL } from '@lib/addition';
import { randomSeed } from '@lib/game';
import type { Device, Format } from '@lib/platform';
import { CLASS_IN_USE } from './class-in-use';
import { toDigits } from './digits';
import { CLASS_CODE, tidyName, type Register } from './register';
import { MOST_PUPILS, readSet, setId, TAG_WIDTH } from './sets';

const upTo = (most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));
const time = upTo(Number.MAX_SAFE_INTEGER);
const code = v.pipe(v.string(), v.regex(CLASS_CODE));
const name = v.pipe(v.string(), v.transform(tidyName));

export const namingSchema = v.object({
  title: name,
  names: v.pipe(v.array(name), v.maxLength(MOST_PUPILS)),
  named: time,
});

export const REGISTERS: Format<Register> = {
  name: 'practice-class',
  schema: v.object({ code, size: upTo(MOST_PUPILS), ...namingSchema.entries }),
};

/** One pupil's sets, so that a child's page never has to read the whole class's. */
export const SETS: Format<readonly string[]> = {
  name: 'practice-sets',
  schema: v.array(v.custom<string>((word) => typeof word === 'string' && !!readSet(word))),
};

/** Where a pupil is in the set that they are doing. */
export interface Bookmark {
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

export interface Tablet {
  /** Random, and part of the id of each set done here. */
  readonly tag: string;
  /** The second in the id of the latest set. */
  readonly stamp: number;
  readonly speaks: boolean;
}

export const TABLET: Format<Tablet> = {
  name: 'practice-device',
  schema: v.object({
    tag: v.pipe(v.string(), v.regex(/^[\w-]{4}$/)),
    stamp: time,
    speaks: v.boolean(),
  }),
};

export function readTablet({ vault }: Device): Tablet {
  const tag = toDigits(randomSeed(), TAG_WIDTH);
  return vault.open(TABLET).read() ?? { tag, stamp: 0, speaks: false };
}

export function changeTablet(device: Device, change: Partial<Tablet>): void {
  device.vault.open(TABLET).write({ ...readTablet(device), ...change });
}

/** No two sets from one device share a second. A clock that was far wrong is not followed. */
export function newSetId(device: Device): string {
  const tablet = readTablet(device);
  const now = Math.floor(device.now() / 1000);
  const stamp = tablet.stamp >= now && tablet.stamp < now + 3600 ? tablet.stamp + 1 : now;
  changeTablet(device, { ...tablet, stamp });
  return setId(stamp, tablet.tag);
}

/** Calls back when another tab changes any of it. Returns the way to stop. */
export function watchPractice({ vault }: Device, changed: () => void): () => void {
  const formats: Format<unknown>[] = [REGISTERS, SETS, BOOKMARKS, TABLET, CLASS_IN_USE];
  const stops = formats.map((format) => vault.open(format).watch(changed));
  return () => stops.forEach((stop) => stop());
}
