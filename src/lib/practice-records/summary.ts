import { listOf } from '@lib/language';
import {
  badgeOf,
  byNumber,
  dayOf,
  findPupil,
  hasLeft,
  nameOfPupil,
  tagOf,
  timeOf,
  type Placed,
  type Register,
} from '@lib/practice';
import { lastSevenDays, type PupilOverview } from './overview';
import { recordsWords as words, type When } from './words';
import { describeWhen } from '@lib/saves';

/** "Ada (7) and Ben (12)", or without names "Pupils 7 and 12". */
export function listPupils(register: Register, ids: readonly string[]): string {
  const pupils = [...new Set(ids)].sort(byNumber);
  const numbered = pupils.length > 1 && pupils.every((id) => !findPupil(register, id)?.name);
  return numbered
    ? words.pupilsNumbered(pupils.map((id) => badgeOf(register, id)))
    : listOf(pupils.map((id) => nameOfPupil(register, id)));
}

export function describeWeek(everyone: readonly PupilOverview[], now: number): string {
  const pupils = everyone.filter((each) => !hasLeft(each));
  const week = lastSevenDays(pupils, now);
  const active = new Set(week.map(({ pupil }) => pupil)).size;
  return words.summary.week(active, pupils.length, new Set(week.map(tagOf)).size);
}

export function whenWas({ set, dated }: Placed, now: number): When {
  if (!dated) return 'unknown';
  const daysAgo = dayOf(now) - dayOf(timeOf(set));
  return { date: describeWhen(timeOf(set), now), recent: daysAgo === 0 || daysAgo === 1 };
}

export function describeSets(timeline: readonly Placed[], now: number): string {
  const last = timeline.at(-1);
  return last ? words.summary.sets(timeline.length, whenWas(last, now)) : words.summary.noPractice;
}
