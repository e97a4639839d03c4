import { ALL_FACTS, FAMILIES, familyOf, indexOfFact, type Fact, type Family } from '@lib/addition';
import {
  codeOf,
  DAY,
  dayOf,
  groupBy,
  hasLeft,
  progressOf,
  timelineOf,
  timeOf,
  type MapCell,
  type Placed,
  type PracticeSet,
  type Progress,
  type Pupil,
  type Register,
  type Standing,
} from '@lib/practice';
import { recordsWords } from './words';

/** As many sums as one lesson can take on. */
const TO_TEACH = 6;

export interface PupilOverview extends Pupil {
  /** Oldest first. */
  readonly timeline: readonly Placed[];
  readonly progress: Progress;
}

/** Everyone in the register, leavers included. */
export function pupilsOf(
  register: Register,
  sets: readonly PracticeSet[],
  now: number,
): PupilOverview[] {
  const byPupil = groupBy(sets, ({ pupil }) => pupil);
  return register.pupils.map((pupil) => {
    const timeline = timelineOf(byPupil.get(pupil.id) ?? [], now);
    return { ...pupil, timeline, progress: progressOf(timeline) };
  });
}

/** A fact is shaky if it is for anyone, and known if it is to most of those who have practised. */
export function classMap(pupils: readonly PupilOverview[]): MapCell[] {
  const active = pupils.filter((each) => !hasLeft(each) && each.timeline.length > 0);
  return ALL_FACTS.map((fact, index) => {
    const those = (standing: Standing): string[] =>
      active.filter(({ progress }) => progress[index]!.standing === standing).map(({ id }) => id);
    const shakyFor = those('shaky');
    if (shakyFor.length > 0) return { fact, standing: 'shaky', shakyFor };
    if (those('not met').length === active.length) return { fact, standing: 'not met' };
    return {
      fact,
      standing: those('known').length > active.length / 2 ? 'known' : 'getting there',
    };
  });
}

/** Shaky sums, by how many need them and then in teaching order: the first few, and the rest. */
export function teachNext(map: readonly MapCell[]): { first: MapCell[]; rest: MapCell[] } {
  const need = ({ shakyFor }: MapCell): number => shakyFor?.length ?? 1;
  const order = ({ fact }: MapCell): number => FAMILIES.indexOf(familyOf(fact));
  const shaky = map
    .filter(({ standing }) => standing === 'shaky')
    .sort((one, other) => need(other) - need(one) || order(one) - order(other));
  return { first: shaky.slice(0, TO_TEACH), rest: shaky.slice(TO_TEACH) };
}

/** The family of more than half of several sums, if there is one. */
export function commonFamily(facts: readonly Fact[]): Family | undefined {
  const families = facts.map(familyOf);
  return families.find(
    (family) => families.filter((each) => each === family).length > facts.length / 2,
  );
}

export function distinctFacts(facts: readonly Fact[]): Fact[] {
  return [...new Set(facts.map(indexOfFact))].map((index) => ALL_FACTS[index]!);
}

export function lastSevenDays(pupils: readonly PupilOverview[], now: number): PracticeSet[] {
  const since = new Date(now).setHours(-6 * 24, 0, 0, 0);
  return pupils.flatMap(({ timeline }) =>
    timeline.flatMap(({ set, dated }) => (dated && timeOf(set) >= since ? set : [])),
  );
}

/** "2027-01-08", by the device's calendar. */
export const isoDate = (time: number): string =>
  new Date(dayOf(time) * DAY).toISOString().slice(0, 10);

export const fileNameOf = (register: Register, now: number): string =>
  `${recordsWords.files.results(codeOf(register))}-${isoDate(now)}`;
