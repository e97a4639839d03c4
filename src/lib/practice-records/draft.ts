// A register as the teacher is changing it. Nobody's record changes hands without her word.
import {
  findPupil,
  hasLeft,
  LAST_NUMBER,
  MOST_PUPILS,
  newPupilId,
  nextNumber,
  numberOf,
  onRoll,
  tidyName,
  unnamed,
  withPupils,
  type Pupil,
  type Register,
} from '@lib/practice';
import { changesTheRoll, rollChanges } from './changes';
import { areAlike, isSameName } from './names';

/** A name from a pasted list, with its number if the list has them. */
export interface Listed {
  readonly name: string;
  readonly number?: number;
}

export interface Line {
  readonly name: string;
  /** The pupil whom it is. Absent for a newcomer. */
  readonly id?: string;
  /** The pupil whose name was here before it was typed over. */
  readonly over?: string;
  /** Pupils whom it may be. Until that is `settled`, the teacher has a question to answer. */
  readonly maybe?: readonly string[];
  readonly settled?: boolean;
}

export interface Draft {
  readonly title: string;
  readonly lines: readonly Line[];
  /** The register when it was begun. Only what differs from that is saved, as another tab may have moved on. */
  readonly base: Register;
}

/** A new class's names by number. Where a list has numbers of its own, a gap is a pupil with no name. */
export function inPlaces(list: readonly Listed[]): string[] {
  const names: string[] = [];
  list.forEach(({ name, number }, at) => (names[number ? number - 1 : at] = tidyName(name)));
  return Array.from(names, (name = '') => name);
}

export function draftOf(register: Register): Draft {
  const roll = onRoll(register);
  const lines = roll.map(({ id, name }) => ({ id, name }));
  return { title: register.title, lines, base: register };
}

const goesByNumbers = (register: Register): boolean =>
  2 * onRoll(register).filter(({ name }) => name).length < onRoll(register).length;

/** Typing over a name may mend it or replace the child, so it asks. */
export function retyped(register: Register, line: Line, name: string): Line {
  const over = line.over ?? (line.maybe ? undefined : line.id);
  if (!over) return { ...line, name };
  const was = findPupil(register, over)?.name ?? '';
  if (!tidyName(name) || (was ? isSameName(was, name) : goesByNumbers(register)))
    return { id: over, name };
  return line.maybe ? { ...line, name } : { name, over, maybe: [over] };
}

/** A line for each name of a pasted list. Names decide, and never places, where there are any. */
export function matchList(register: Register, list: readonly Listed[]): Line[] {
  const roll = onRoll(register);
  const placed = (at: number): Pupil | undefined => {
    const { number } = list[at]!;
    return number ? roll.find(({ id }) => numberOf(id) === number) : roll[at];
  };
  // A class that has gone by numbers is being given its names.
  const naming =
    goesByNumbers(register) &&
    roll.every(
      (pupil) =>
        !pupil.name ||
        list.some(({ name }, at) => placed(at) === pupil && isSameName(name, pupil.name)),
    );
  if (naming) return list.map(({ name }, at) => ({ name, id: placed(at)?.id }));

  const ids = list.map((): string | undefined => undefined);
  const free = (pupils: readonly Pupil[]): Pupil[] => pupils.filter(({ id }) => !ids.includes(id));
  for (const same of [(one: string, other: string) => one === other, isSameName]) {
    list.forEach(({ name }, at) => {
      const pupils = free(roll).filter((each) => same(each.name, name));
      const lines = list.filter((each, place) => !ids[place] && same(each.name, name));
      // With one Sam fewer, only the teacher knows which has gone.
      if (pupils.length <= lines.length) ids[at] ??= pupils[0]?.id;
    });
  }
  return list.map(({ name }, at) => {
    if (ids[at]) return { name, id: ids[at] };
    const maybe = free(register.pupils)
      .filter((each) => (each.name ? areAlike(each.name, name) : !hasLeft(each)))
      .map(({ id }) => id);
    return maybe.length > 0 ? { name, maybe } : { name };
  });
}

export const isInQuestion = ({ maybe, settled }: Line): boolean => !!maybe && !settled;

/** Those who have left or are leaving, and could be put back. */
export function unclaimed(register: Register, { lines }: Draft): Pupil[] {
  return register.pupils.filter(
    ({ id, erased }) =>
      !erased &&
      !lines.some((line) => line.id === id || (isInQuestion(line) && line.maybe!.includes(id))),
  );
}

/** Settles who a line is. With no id, it is a newcomer. */
export function answered(draft: Draft, at: number, id?: string): Draft {
  const lines = draft.lines.map((line, place) => {
    if (place === at) return { ...line, id, settled: true };
    return id && line.id === id ? { name: line.name, maybe: line.maybe ?? [id] } : line;
  });
  return { ...draft, lines };
}

/** The register that a draft would make, or why it makes none. */
export function applyDraft(register: Register, { title, lines, base }: Draft): Register | string {
  if (lines.length > MOST_PUPILS)
    return `That is ${lines.length} pupils. A class holds up to ${MOST_PUPILS}.`;
  if (lines.length === 0) return 'A class needs at least one pupil.';
  const wasOnRoll = ({ id }: Pupil): boolean => onRoll(base).some((each) => each.id === id);
  let number = nextNumber(register);
  if (number + lines.length > LAST_NUMBER)
    return 'This class has run out of numbers. Set up another.';
  const present = lines.map((line): Pupil => {
    const pupil = findPupil(register, line.id) ?? unnamed(newPupilId(number++));
    const name = line.name === findPupil(base, line.id)?.name ? pupil.name : tidyName(line.name);
    return { ...pupil, name, moves: pupil.moves + Number(hasLeft(pupil) && !wasOnRoll(pupil)) };
  });
  const leaving = onRoll(register)
    .filter((pupil) => wasOnRoll(pupil) && !present.some(({ id }) => id === pupil.id))
    .map((pupil) => ({ ...pupil, moves: pupil.moves + 1 }));
  const after = withPupils(
    { ...register, title: title === base.title ? register.title : tidyName(title) },
    [...present, ...leaving],
  );
  return changesTheRoll(rollChanges(register, after)) ? { ...after, tabletsBehind: true } : after;
}
