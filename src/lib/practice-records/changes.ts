import type { Fact } from '@lib/addition';
import {
  finderOf,
  findPupil,
  hasLeft,
  isLive,
  lengthOf,
  type PracticeSet,
  type Pupil,
  type Register,
} from '@lib/practice';
import type { Arrival } from './arrival';

/** How one register differs from an earlier one. */
export interface RollChanges {
  readonly joining: readonly Pupil[];
  readonly returning: readonly Pupil[];
  readonly leaving: readonly Pupil[];
  readonly renamed: readonly (Pupil & { readonly was: string })[];
  readonly staying: readonly Pupil[];
}

export function rollChanges(before: Register, after: Register): RollChanges {
  const known = after.pupils.flatMap((pupil) => {
    const was = findPupil(before, pupil.id);
    return was ? { pupil, was } : [];
  });
  const those = (wasGone: boolean, isGone: boolean): Pupil[] =>
    known.flatMap(({ pupil, was }) =>
      hasLeft(was) === wasGone && hasLeft(pupil) === isGone ? pupil : [],
    );
  const added = after.pupils.filter(({ id }) => !findPupil(before, id));
  return {
    joining: added.filter((each) => !hasLeft(each)),
    returning: those(true, false),
    leaving: [...those(false, true), ...added.filter(hasLeft)],
    renamed: known.flatMap(({ pupil, was }) =>
      pupil.name === was.name ? [] : { ...pupil, was: was.name },
    ),
    staying: those(false, false),
  };
}

/** Whether the numbers that a tablet offers are different. */
export const changesTheRoll = ({ joining, returning, leaving }: RollChanges): boolean =>
  joining.length + returning.length + leaving.length > 0;

/** All that an arrival does to its class. */
export interface Changes {
  /** Sets that are new here, or that have grown. */
  readonly fresh: readonly PracticeSet[];
  readonly moved: readonly (PracticeSet & { readonly from: string })[];
  /** As they were here. */
  readonly removed: readonly PracticeSet[];
  /** Sets that were removed here, and stay so. */
  readonly removedHere: number;
  readonly alreadyHere: number;
  /** Absent for a new class. */
  readonly roll?: RollChanges;
  /** The class's name, if it is given one or a new one. */
  readonly title?: string;
  /** The other class will be taken for this one from now on. */
  readonly remembered: boolean;
  readonly marks: readonly Fact[];
  readonly any: boolean;
}

export function changesOf({ before, after, arrived }: Arrival): Changes | undefined {
  if (!after || !arrived) return undefined;
  const [was, now] = [finderOf(before?.sets ?? []), finderOf(after.sets)];
  const pairs = after.sets.map((set) => ({ set, old: was(set) }));
  const fresh = pairs.filter(
    ({ set, old }) => isLive(set) && (!old || lengthOf(old) < lengthOf(set)),
  );
  const reassigned = pairs.filter(({ set, old }) => old && isLive(old) && old.pupil !== set.pupil);
  const live = arrived.sets.filter(isLive);
  const removedHere = live.filter((set) => !isLive(now(set) ?? set)).length;
  const marks = after.marks.slice(before?.marks.length);
  const sameRegister = JSON.stringify(before?.register) === JSON.stringify(after.register);
  const aliasesOf = (register?: Register): number => Object.keys(register?.aliases ?? {}).length;
  return {
    fresh: fresh.map(({ set }) => set),
    moved: reassigned.flatMap(({ set, old }) => (isLive(set) ? { ...set, from: old!.pupil } : [])),
    removed: reassigned.flatMap(({ set, old }) => (isLive(set) ? [] : old!)),
    removedHere,
    alreadyHere: Math.max(
      0,
      live.length - removedHere - fresh.length - reassigned.filter(({ set }) => isLive(set)).length,
    ),
    roll: before && rollChanges(before.register, after.register),
    title: after.register.title === before?.register.title ? undefined : after.register.title,
    remembered: !!before && aliasesOf(after.register) > aliasesOf(before.register),
    marks,
    any:
      !sameRegister ||
      fresh.length + reassigned.length + marks.length > 0 ||
      after.sets.length > before!.sets.length,
  };
}
