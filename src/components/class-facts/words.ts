import { nameFact, type Fact } from '@lib/addition';
import {
  lastSevenDays,
  nameOfPupil,
  spreadOf,
  timeOf,
  type PracticeSet,
  type PupilOverview,
  type Register,
} from '@lib/practice';
import { describeWhen } from '@lib/saves';
import { countOf, listOf } from '@lib/text';

/** "8 + 5, 7 + 6", with no sum broken across lines. */
export function listSums(facts: readonly Fact[]): string {
  return facts.map((fact) => nameFact(fact).replaceAll(' ', '\u00a0')).join(', ');
}

/** "Ada (7) and Ben (12)", or without names "Pupils 7 and 12". */
export function listPupils(register: Register, pupils: readonly number[]): string {
  const numbered =
    pupils.length > 1 && pupils.every((pupil) => pupil > 0 && !register.names[pupil - 1]);
  return numbered
    ? `Pupils ${listOf(pupils)}`
    : listOf(pupils.map((pupil) => nameOfPupil(register, pupil)));
}

export function describeWeek(pupils: readonly PupilOverview[], now: number): string {
  const week = spreadOf(lastSevenDays(pupils, now));
  const where = week.devices > 0 ? `, on ${countOf(week.devices, 'device')}` : '';
  return `${week.pupils} of ${countOf(pupils.length, 'pupil')} practised in the last seven days${where}.`;
}

export function describeSets(sets: readonly PracticeSet[], now: number): string {
  const last = sets.at(-1);
  return last
    ? `${countOf(sets.length, 'set')}, the latest ${onWhen(timeOf(last), now)}.`
    : 'No practice yet.';
}

/** "today at 9:05", "on 3 December". */
const onWhen = (time: number, now: number): string =>
  describeWhen(time, now).replace(/^\d/, 'on $&');

export function describeDates(sets: readonly PracticeSet[]): string {
  const { from, to } = spreadOf(sets);
  return new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'long' }).formatRange(from, to);
}
