// The way back from the last merge. It holds only the difference, so later practice is kept.
import * as v from 'valibot';
import { indexOfFact } from '@lib/addition';
import type { Device, Format } from '@lib/platform';
import {
  checksum,
  contentOf,
  findPupil,
  findRegister,
  HOME,
  isHome,
  MARKS,
  mergeSets,
  readRegisters,
  registerSchema,
  SETS,
  setsOf,
  withPupils,
  writeClassSets,
  writeRegister,
  writeSet,
  type ClassRecord,
  type Part,
  type PracticeSet,
} from '@lib/practice';
import { dropClass, readClass } from './classes';
import { notePart } from './parts';

const stepSchema = v.object({
  id: v.string(),
  /** Absent if the merge brought the class. */
  register: v.optional(registerSchema),
  /** The pupils that it brought or changed; the sets (by checksum) and marks that it brought; the sets that it replaced. */
  pupils: v.array(v.string()),
  added: v.array(v.string()),
  marks: v.array(v.number()),
  replaced: SETS.schema,
});
const schema = v.object({
  steps: v.array(stepSchema),
  others: v.record(v.string(), v.array(v.string())),
  part: v.optional(
    v.object({
      batch: v.number(),
      number: v.number(),
      of: v.number(),
      done: v.number(),
      tag: v.string(),
    }),
  ),
});
type Step = v.InferOutput<typeof stepSchema>;
type WayBack = v.InferOutput<typeof schema>;

const LAST_MERGE: Format<WayBack> = { name: 'practice-undo', schema };

const printOf = (set: PracticeSet): string => checksum(contentOf(set));

function without(sets: readonly PracticeSet[], others: readonly PracticeSet[]): PracticeSet[] {
  const contents = new Set(others.map(contentOf));
  return sets.filter((set) => !contents.has(contentOf(set)));
}

function stepBack(before: ClassRecord | undefined, after: ClassRecord): Step {
  const marked = before?.marks.map(indexOfFact) ?? [];
  return {
    id: after.register.id,
    register: before?.register,
    pupils: after.register.pupils.flatMap((pupil) =>
      before && JSON.stringify(findPupil(before.register, pupil.id)) === JSON.stringify(pupil)
        ? []
        : pupil.id,
    ),
    added: without(after.sets, before?.sets ?? []).map(printOf),
    marks: after.marks.map(indexOfFact).filter((each) => !marked.includes(each)),
    replaced: without(before?.sets ?? [], after.sets).map(writeSet),
  };
}

export function wayBack(
  device: Device,
  before: readonly ClassRecord[],
  others: WayBack['others'],
  part?: Part,
): WayBack {
  const steps = [...readRegisters(device), HOME].flatMap((register) => {
    const old = before.find((each) => each.register.id === register.id);
    const step = stepBack(old, readClass(device, register));
    const same = isHome(register) || JSON.stringify(step.register) === JSON.stringify(register);
    return same && step.added.length + step.marks.length + step.replaced.length === 0 ? [] : step;
  });
  return { steps, others, part };
}

export const keepLastMerge = (device: Device, way: WayBack): boolean =>
  device.vault.together(() => device.vault.open(LAST_MERGE).write(way));
export const forgetLastMerge = ({ vault }: Device): void => vault.open(LAST_MERGE).remove();

/** What undoing would take away. Its `id` tells it from a later merge in another tab. */
export interface LastMerge {
  readonly id: string;
  readonly sets: number;
  readonly newClasses: number;
  readonly others: boolean;
}

export function lastMerge({ vault }: Device): LastMerge | undefined {
  const way = vault.open(LAST_MERGE).read();
  return (
    way && {
      id: checksum(JSON.stringify(way)),
      sets: way.steps.flatMap(({ added }) => added).length,
      newClasses: way.steps.filter((step) => !step.register && !isHome(step)).length,
      others: Object.keys(way.others).length > 0,
    }
  );
}

function takeBack(device: Device, step: Step): void {
  const register = findRegister(device, step.id);
  if (!register) return;
  const now = readClass(device, register);
  const added = new Set(step.added);
  const sets = mergeSets([
    ...now.sets.filter((set) => !added.has(printOf(set))),
    ...setsOf(step.replaced),
  ]);
  const marks = now.marks.filter((fact) => !step.marks.includes(indexOfFact(fact)));
  if (!step.register && sets.length + marks.length === 0) return dropClass(device, step.id);
  writeClassSets(device, step.id, sets);
  if (step.marks.length > 0) device.vault.open(MARKS).write(marks, step.id);
  const old = step.register;
  if (!old) return;
  // Whoever has joined or left by a code since, or has practised here, stays as they are.
  const staying = register.pupils.filter(
    ({ id }) =>
      !step.pupils.includes(id) || (!findPupil(old, id) && sets.some(({ pupil }) => pupil === id)),
  );
  writeRegister(device, withPupils(old, staying));
}

export function undoMerge(device: Device, formats: readonly Format<unknown>[]): boolean {
  const way = device.vault.open(LAST_MERGE).read();
  if (!way) return false;
  return device.vault.together(() => {
    if (way.part && way.steps[0]) notePart(device, way.steps[0].id, way.part, false);
    for (const step of way.steps) takeBack(device, step);
    for (const format of formats)
      for (const id of way.others[format.name] ?? []) device.vault.open(format).remove(id);
    forgetLastMerge(device);
  });
}
