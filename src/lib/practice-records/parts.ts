import * as v from 'valibot';
import type { Device, Format } from '@lib/platform';
import { numbersFrom } from '@lib/rules';
import { tagOf, type Part, type PracticeSet } from '@lib/practice';

/** A hand-over in several parts, of which some have come. */
export interface Gathering {
  readonly classId: string;
  readonly tag: string;
  readonly batch: number;
  readonly of: number;
  readonly done: number;
  readonly have: readonly number[];
}

/** The latest from each sender for each class. */
export const GATHERINGS: Format<Gathering> = {
  name: 'practice-parts',
  schema: v.object({
    classId: v.string(),
    tag: v.string(),
    batch: v.number(),
    of: v.number(),
    done: v.number(),
    have: v.array(v.number()),
  }),
};

const idOf = ({ classId, tag }: Pick<Gathering, 'classId' | 'tag'>): string => `${classId}-${tag}`;

export const missingParts = ({ of, have }: Gathering): number[] =>
  numbersFrom(1, of).filter((number) => !have.includes(number));

export function unfinishedGatherings({ vault }: Device, classId: string): Gathering[] {
  return vault
    .open(GATHERINGS)
    .readAll()
    .filter(
      (each) => each.classId === classId && each.have.length > 0 && each.have.length < each.of,
    );
}

/** Notes that a part has come, or with `came` false that it has been taken back. */
export function notePart(
  { vault }: Device,
  classId: string,
  { tag, batch, of, done, number }: Part,
  came: boolean = true,
): Gathering {
  const store = vault.open(GATHERINGS);
  const earlier = store.read(idOf({ classId, tag }));
  const others = earlier?.batch === batch ? earlier.have.filter((each) => each !== number) : [];
  const have = (came ? [...others, number] : others).sort((one, other) => one - other);
  const gathering = { classId, tag, batch, of, done, have };
  store.write(gathering, idOf(gathering));
  return gathering;
}

export function forgetGathering({ vault }: Device, gathering: Gathering): void {
  vault.open(GATHERINGS).remove(idOf(gathering));
}

/** A file may bring all that the missing parts held. */
export function settleGatherings(
  device: Device,
  classId: string,
  sets: readonly PracticeSet[],
): void {
  for (const gathering of unfinishedGatherings(device, classId)) {
    const held = sets.filter((set) => tagOf(set) === gathering.tag).length;
    if (held > 0 && held >= gathering.done) forgetGathering(device, gathering);
  }
}
