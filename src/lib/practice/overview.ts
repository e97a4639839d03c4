import {
  ALL_FACTS,
  FAMILIES,
  familyOf,
  indexOfFact,
  nameFact,
  type Fact,
  type Family,
} from '@lib/addition';
import { numbersFrom } from '@lib/rules';
import { toCsv } from '@lib/text';
import { factsThatAre, progressOf, STANDINGS, type Progress, type Standing } from './progress';
import type { Register } from './register';
import { AT_HOME, dayOf, MOST_PUPILS, tagOf, timeOf, type PracticeSet } from './sets';

/** As many sums as one lesson can take on. */
const TO_TEACH = 6;

export interface PupilOverview {
  readonly pupil: number;
  /** Oldest first. */
  readonly sets: readonly PracticeSet[];
  readonly progress: Progress;
}

/** One square of a map. */
export interface MapCell {
  readonly fact: Fact;
  readonly standing: Standing;
  /** On a class's map, the pupils for whom it is shaky. */
  readonly shakyFor?: readonly number[];
}

/** Everyone in the register, and anyone else with results. */
export function pupilsOf(register: Register, sets: readonly PracticeSet[]): PupilOverview[] {
  return numbersFrom(AT_HOME, MOST_PUPILS)
    .map((pupil) => ({ pupil, sets: sets.filter((set) => set.pupil === pupil) }))
    .filter((each) => each.sets.length > 0 || (each.pupil > AT_HOME && each.pupil <= register.size))
    .map((each) => ({ ...each, progress: progressOf(each.sets) }));
}

/** A fact is shaky if it is for anyone, and known if it is to most of those who have practised. */
export function classMap(pupils: readonly PupilOverview[]): MapCell[] {
  const active = pupils.filter(({ sets }) => sets.length > 0);
  return ALL_FACTS.map((fact, index) => {
    const those = (standing: Standing): number[] =>
      active
        .filter(({ progress }) => progress[index]!.standing === standing)
        .map(({ pupil }) => pupil);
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

/** How many pupils and devices some sets come from, and the times of the first and last. */
export function spreadOf(sets: readonly PracticeSet[]): {
  pupils: number;
  devices: number;
  from: number;
  to: number;
} {
  const times = sets.map(timeOf).sort((one, other) => one - other);
  return {
    pupils: new Set(sets.map(({ pupil }) => pupil)).size,
    devices: new Set(sets.map(tagOf)).size,
    from: times[0] ?? 0,
    to: times.at(-1) ?? 0,
  };
}

export function lastSevenDays(pupils: readonly PupilOverview[], now: number): PracticeSet[] {
  const since = new Date(now).setHours(-6 * 24, 0, 0, 0);
  return pupils.flatMap(({ sets }) => sets.filter((set) => timeOf(set) >= since));
}

/** "2027-01-08", by the device's calendar. */
export const isoDate = (time: number): string =>
  new Date(dayOf(time) * 86_400_000).toISOString().slice(0, 10);

/** A row a pupil, and a column a fact. */
export function classToCsv({ names }: Register, pupils: readonly PupilOverview[]): string {
  const header = [
    'Pupil',
    'Name',
    'Sets',
    'Last practised',
    ...STANDINGS.map((each) => `Facts ${each}`),
    'Shaky sums',
  ];
  const rows = pupils.map(({ pupil, sets, progress }) => [
    pupil || '',
    names[pupil - 1] ?? '',
    sets.length,
    sets.length > 0 ? isoDate(timeOf(sets.at(-1)!)) : '',
    ...STANDINGS.map((standing) => factsThatAre(standing, progress).length),
    factsThatAre('shaky', progress).map(nameFact).join(', '),
    ...progress.map(({ standing }) => standing),
  ]);
  return toCsv([[...header, ...ALL_FACTS.map(nameFact)], ...rows]);
}
