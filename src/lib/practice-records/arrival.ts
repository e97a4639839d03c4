import { type Fact, indexOfFact } from '@lib/addition';
import type { Device } from '@lib/platform';
import {
  codeOf,
  finderOf,
  findPupil,
  findRegister,
  HOME,
  isHome,
  isLive,
  keyOf,
  MARKS,
  mergeRegisters,
  mergeSets,
  newClassId,
  unnamed,
  withPupils,
  writeClassSets,
  writeRegister,
  type ClassRecord,
  type PracticeSet,
  type Register,
} from '@lib/practice';
import { readClass, readEveryClass } from './classes';
import { APART, destinationsOf, matchPupils, type Destinations } from './destination';

/** What the teacher has said about one class's results. */
export interface Answers {
  /** A class's id, or `APART`. */
  readonly to?: string;
  /** Whose they are, if they come from a home. */
  readonly pupil?: string;
  /** Whether those that are already someone else's are to move. */
  readonly move?: boolean;
  /** Where two names differ, the one that has arrived is to be used. */
  readonly theirNames?: boolean;
}

/** Sets from a home that are here already. */
export interface Owner {
  readonly register: Register;
  readonly pupil: string;
  readonly sets: readonly PracticeSet[];
}

interface NameClash {
  /** Absent for the class's own name. */
  readonly pupil?: string;
  readonly here: string;
  readonly theirs: string;
}

/** One class of a hand-over, and what became of it. */
export interface Arrival extends Destinations {
  /** As it was sent. */
  readonly from: Register;
  readonly to?: string;
  /** Nothing is done while the teacher has something to answer. */
  readonly open?: 'class' | 'pupil' | 'move';
  readonly owners: readonly Owner[];
  readonly clashes: readonly NameClash[];
  /** The class here. Before is absent if it is new. */
  readonly before?: ClassRecord;
  readonly after?: ClassRecord;
  /** What arrived, under the pupils whom it has here. */
  readonly arrived?: ClassRecord;
}

function ownersOf(device: Device, sets: readonly PracticeSet[]): Owner[] {
  const arriving = finderOf(sets.filter(isLive));
  return readEveryClass(device).flatMap(({ register, sets: held }) => {
    const found = held.filter((set) => isLive(set) && arriving(set));
    return [...new Set(found.map(({ pupil }) => pupil))].map((pupil) => ({
      register,
      pupil,
      sets: found.filter((set) => set.pupil === pupil),
    }));
  });
}

/** A home's sets under a pupil. Those that are `others'` stay theirs, unless they are to move. */
function adopted(
  device: Device,
  sets: readonly PracticeSet[],
  { here, pupil, others, move }: { here: Register; pupil: string; others: Owner[]; move?: boolean },
): PracticeSet[] {
  const elsewhere = others.filter(({ register }) => register.id !== here.id);
  for (const { register, sets: own } of move ? elsewhere : []) {
    const leaving = finderOf(own);
    const staying = readClass(device, register).sets.filter((set) => !leaving(set));
    writeClassSets(device, register.id, staying);
  }
  const [held, away] = [readClass(device, here).sets, elsewhere.flatMap((each) => each.sets)].map(
    finderOf,
  );
  return sets.flatMap((set) => {
    const copy = held!(set);
    if (!isLive(set) || (!move && away!(set))) return isLive(set) ? [] : set;
    const stays = copy && (!move || copy.pupil === pupil);
    return {
      ...set,
      pupil: stays ? copy.pupil : pupil,
      moves: (copy?.moves ?? 0) + Number(!stays),
    };
  });
}

/** Another class's results as this one's. Who has left that class says nothing about this. */
function translated(here: Register, record: ClassRecord): ClassRecord {
  const matches = matchPupils(here, record);
  const pupils = Object.entries(matches).map(([theirs, ours]) => ({
    ...unnamed(ours),
    name: findPupil(record.register, theirs)?.name ?? '',
  }));
  // A code with no key may come again from yet another class, so it is known by its sets instead.
  const recognisable = keyOf(record.register) || codeOf(record.register) !== codeOf(here);
  const aliases = recognisable ? { [record.register.id]: matches } : {};
  return {
    ...record,
    register: { id: here.id, title: '', pupils, aliases },
    sets: record.sets.map((set) => ({ ...set, pupil: matches[set.pupil] ?? set.pupil })),
  };
}

function clashesOf(here: Register, theirs: Register): NameClash[] {
  return [
    { here: here.title, theirs: theirs.title },
    ...theirs.pupils.map(({ id, name }) => ({
      pupil: id,
      here: findPupil(here, id)?.name ?? '',
      theirs: name,
    })),
  ].filter((each) => each.here && each.theirs && each.here !== each.theirs);
}

function withTheirNames(register: Register, clashes: readonly NameClash[]): Register {
  const title = clashes.find(({ pupil }) => !pupil)?.theirs ?? register.title;
  const pupils = clashes.flatMap(({ pupil, theirs }) =>
    pupil ? { ...findPupil(register, pupil)!, name: theirs } : [],
  );
  return withPupils({ ...register, title }, pupils);
}

const withMarks = (marks: readonly Fact[], more: readonly Fact[]): Fact[] => [
  ...new Map([...marks, ...more].map((fact) => [indexOfFact(fact), fact])).values(),
];

/** Merges one class into this device's, unless there is something to ask first. */
export function receiveClass(
  device: Device,
  record: ClassRecord,
  answers: Answers,
  alone: boolean,
): Arrival {
  const from = record.register;
  const destinations = destinationsOf(device, record, alone);
  const to = answers.to ?? destinations.usual;
  const asked = { ...destinations, from, to, owners: [], clashes: [] };
  const here = to === APART ? (isHome(from) ? HOME : undefined) : findRegister(device, to ?? '');
  if (to !== APART && !here) return { ...asked, open: 'class' };
  const before = here && readClass(device, here);

  let arrived = record;
  let owners: Owner[] = [];
  if (!here) {
    const id = findRegister(device, from.id) ? newClassId(codeOf(from)) : from.id;
    arrived = { ...record, register: { ...from, id } };
  } else if (isHome(from) && !isHome(here)) {
    const { pupil, move } = answers;
    owners = ownersOf(device, record.sets);
    const others = owners.filter((each) => each.register.id !== here.id || each.pupil !== pupil);
    if (!pupil || (others.length > 0 && move === undefined))
      return { ...asked, before, owners, open: pupil ? 'move' : 'pupil' };
    const sets = adopted(device, record.sets, { here, pupil, others, move });
    arrived = { register: here, sets, marks: [] };
  } else if (here.id !== from.id) {
    arrived = translated(here, record);
  }

  const clashes = here ? clashesOf(here, arrived.register) : [];
  const merged = mergeRegisters(here ?? arrived.register, arrived.register);
  const register = withTheirNames(merged, answers.theirNames ? clashes : []);
  const sets = mergeSets([...(before?.sets ?? []), ...arrived.sets]);
  const marks = withMarks(before?.marks ?? [], arrived.marks);
  writeRegister(device, register);
  writeClassSets(device, register.id, sets);
  if (marks.length > 0) device.vault.open(MARKS).write(marks, register.id);
  return { ...asked, owners, clashes, before, arrived, after: { register, sets, marks } };
}
