import { AT_HOME } from './register';
import { contentOf } from './set-words';
import { asDone, compareText, isLive, lengthOf, serialOf, type PracticeSet } from './sets';

/** Format 1 forgot where a set began when it was moved, or taken from a home into a class. */
function beganAlike(one: PracticeSet, other: PracticeSet): boolean {
  const forgotten = (first?: string): boolean =>
    first === undefined || (first === AT_HOME && serialOf(one) === 0);
  return one.first === other.first || forgotten(one.first) || forgotten(other.first);
}

/** An id is not enough: a restarting clock repeated those of format 1, as a cloned tablet may. */
function isSameSet(one: PracticeSet, other: PracticeSet): boolean {
  return (
    one.id === other.id &&
    one.game === other.game &&
    beganAlike(one, other) &&
    (one.answers.startsWith(other.answers) || other.answers.startsWith(one.answers))
  );
}

/** Two copies of one set as one. Any order or repetition of copies gives the same. */
function join(one: PracticeSet, other: PracticeSet): PracticeSet {
  const ahead =
    Number(isLive(other)) - Number(isLive(one)) ||
    one.moves - other.moves ||
    compareText(one.pupil, other.pupil);
  const latest = ahead > 0 ? one : other;
  const fuller = lengthOf(one) > lengthOf(other) ? one : other;
  const firsts = [one.first, other.first].filter(Boolean).sort();
  const joined = { ...latest, answers: isLive(latest) ? fuller.answers : '', first: firsts[0] };
  const sent = [one, other].some((each) => each.sent && contentOf(each) === contentOf(joined));
  return { ...joined, sent };
}

/** The copies that share an id, as the different sets that they are. */
function sortOut(copies: readonly PracticeSet[]): PracticeSet[] {
  const surestFirst = [...copies].sort(
    (one, other) =>
      Number(!one.first) - Number(!other.first) ||
      lengthOf(other) - lengthOf(one) ||
      other.moves - one.moves ||
      compareText(contentOf(one), contentOf(other)),
  );
  return surestFirst.reduce<PracticeSet[]>((sets, copy) => {
    const alike = sets.filter((set) => isSameSet(set, copy));
    // A removal that could mean either of two children's sets takes neither.
    const joins =
      isLive(copy) || alike.length === 1
        ? alike.slice(0, 1)
        : alike.filter((set) => set.first === copy.first);
    if (joins.length === 0) return [...sets, copy];
    return [...sets.filter((set) => !joins.includes(set)), joins.reduce(join, copy)];
  }, []);
}

export function groupBy<T>(items: readonly T[], keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items)
    if (!groups.get(keyOf(item))?.push(item)) groups.set(keyOf(item), [item]);
  return groups;
}

export function mergeSets(sets: readonly PracticeSet[]): PracticeSet[] {
  return [...groupBy(sets, ({ id }) => id).values()]
    .flatMap((copies) => (copies.length > 1 ? sortOut(copies) : copies))
    .sort((one, other) => asDone(one, other) || compareText(contentOf(one), contentOf(other)));
}

/** Looks up the copy of a set among many. */
export function finderOf(
  sets: readonly PracticeSet[],
): (set: PracticeSet) => PracticeSet | undefined {
  const byId = groupBy(sets, ({ id }) => id);
  return (set) => byId.get(set.id)?.find((each) => isSameSet(each, set));
}
