import * as v from 'valibot';
import { randomSeed } from '@lib/engine';
import type { Device, Format } from '@lib/platform';
import { wholeSchema } from '@lib/saves';
import { toDigits } from './digits';
import { SERIALS, setId, TAG_WIDTH, TIME_WIDTH, type PracticeSet } from './sets';

interface Tablet {
  /** Random, and part of the id of each set done here. */
  readonly tag: string;
  /** How many sets have been begun under that tag. */
  readonly serial: number;
  readonly speaks: boolean;
  /** A class has practised here since a grown-up last had it. */
  readonly withChildren?: boolean;
  /** The latest games whose totals counted, each with its class. */
  readonly games?: readonly (readonly [game: string, classId: string])[];
}

export const TABLET: Format<Tablet> = {
  name: 'practice-device',
  schema: v.object({
    tag: v.pipe(v.string(), v.regex(/^[\w-]{4}$/)),
    serial: wholeSchema({ min: 0, max: SERIALS - 1 }),
    speaks: v.boolean(),
    withChildren: v.optional(v.boolean()),
    games: v.optional(v.array(v.strictTuple([v.string(), v.string()]))),
  }),
  migrations: [(old: object) => ({ ...old, serial: 0 })],
  join: (latest) => latest,
};

const newTag = (): Pick<Tablet, 'tag' | 'serial'> => ({
  tag: toDigits(randomSeed(), TAG_WIDTH),
  serial: 0,
});

export function readTablet({ vault }: Device): Tablet {
  return vault.open(TABLET).read() ?? { ...newTag(), speaks: false };
}

/** A count that cannot be saved would be used again after a reload, so it takes a new tag. */
export function changeTablet(device: Device, change: (tablet: Tablet) => Partial<Tablet>): Tablet {
  const store = device.vault.open(TABLET);
  const write = (before: Tablet): void => store.write({ ...before, ...change(before) });
  const tablet = readTablet(device);
  const mustRetag =
    tablet.serial === SERIALS - 1 ||
    (store.unsavedIds().length === 0 && !device.vault.together(() => write(tablet)));
  if (mustRetag) write({ ...tablet, ...newTag() });
  else if (store.unsavedIds().length > 0) write(tablet);
  return readTablet(device);
}

/** The clock's minute, in seconds. A date that an id cannot hold wraps round to an impossible one. */
export function secondNow(device: Device): number {
  const span = Math.floor(64 ** TIME_WIDTH / 86_400) * 86_400;
  return (((Math.floor(device.now() / 60_000) * 60) % span) + span) % span;
}

export function beginSet(device: Device, pupil: string, game: boolean): PracticeSet {
  const { tag, serial } = changeTablet(device, ({ serial }) => ({ serial: serial + 1 }));
  const id = setId(secondNow(device), tag, serial);
  return { id, game, pupil, first: pupil, answers: '', moves: 0 };
}
