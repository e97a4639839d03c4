import { nameFact, type Fact } from '@lib/addition';
import {
  badgeOf,
  byNumber,
  findPupil,
  hasLeft,
  isPossible,
  nameOfPupil,
  tagOf,
  timeOf,
  type Placed,
  type PracticeSet,
  type Register,
} from '@lib/practice';
import {
  lastSevenDays,
  missingParts,
  type Gathering,
  type PupilOverview,
  type RollChanges,
} from '@lib/practice-records';
import { describeWhen } from '@lib/saves';
import { listOf } from '@lib/language';
import { countOf, formFor } from '@lib/english';

export const NOT_SAVED =
  'That could not be saved, because this browser’s storage is full or blocked. Nothing has changed.';

/** "8 + 5, 7 + 6", with no sum broken across lines. */
export function listSums(facts: readonly Fact[]): string {
  return facts.map((fact) => nameFact(fact).replaceAll(' ', '\u00a0')).join(', ');
}

/** "Ada (7) and Ben (12)", or without names "Pupils 7 and 12". */
export function listPupils(register: Register, ids: readonly string[]): string {
  const pupils = [...new Set(ids)].sort(byNumber);
  const numbered = pupils.length > 1 && pupils.every((id) => !findPupil(register, id)?.name);
  return numbered
    ? `Pupils ${listOf(pupils.map((id) => badgeOf(register, id)))}`
    : listOf(pupils.map((id) => nameOfPupil(register, id)));
}

export function describeWeek(everyone: readonly PupilOverview[], now: number): string {
  const pupils = everyone.filter((each) => !hasLeft(each));
  const week = lastSevenDays(pupils, now);
  const devices = new Set(week.map(tagOf)).size;
  const where = devices > 0 ? `, on ${countOf(devices, 'device')}` : '';
  const active = new Set(week.map(({ pupil }) => pupil)).size;
  return `${active} of ${countOf(pupils.length, 'pupil')} practised in the last seven days${where}.`;
}

/** "today at 9:05", "on 3 December". */
export function whenWas({ set, dated }: Placed, now: number): string {
  if (!dated) return 'on a day when the tablet’s clock was wrong';
  return describeWhen(timeOf(set), now).replace(/^\d/, 'on $&');
}

export function describeSets(timeline: readonly Placed[], now: number): string {
  const last = timeline.at(-1);
  return last
    ? `${countOf(timeline.length, 'set')}, the latest ${whenWas(last, now)}.`
    : 'No practice yet.';
}

/** "25 sets, 4 – 8 January". Dates that cannot be right are left out. */
export function countSets(sets: readonly PracticeSet[], now: number, noun: string = 'set'): string {
  const times = sets
    .map(timeOf)
    .filter((time) => isPossible(time, now))
    .sort((one, other) => one - other);
  const format = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'long' });
  const dates = times.length > 0 ? `, ${format.formatRange(times[0]!, times.at(-1)!)}` : '';
  return countOf(sets.length, noun) + dates;
}

export function describeParts(gathering: Gathering): string {
  const { have, of } = gathering;
  const missing = missingParts(gathering);
  if (missing.length === 0) return `That makes all ${of} parts.`;
  const parts = (numbers: readonly number[]): string =>
    numbers.length > 12
      ? `${numbers.length} parts, from part ${numbers[0]}`
      : `${formFor(numbers.length, 'part')} ${listOf(numbers)}`;
  return `Here: ${parts(have)}, of ${of}. Missing: ${parts(missing)}.`;
}

/** A sentence for each kind of change to a register. */
export function describeRoll(register: Register, changes: RollChanges): string[] {
  const { joining, returning, leaving, renamed } = changes;
  const say = (label: string, pupils: readonly { id: string }[]): string[] =>
    pupils.length > 0
      ? [
          `${label}: ${listPupils(
            register,
            pupils.map(({ id }) => id),
          )}.`,
        ]
      : [];
  const changed = renamed.filter(({ was }) => was);
  return [
    ...say('Joins', joining),
    ...say('Comes back', returning),
    ...say('Leaves', leaving),
    ...say(
      'Named',
      renamed.filter(({ was }) => !was),
    ),
    ...changed.map(({ id, was }) => `${was} becomes ${nameOfPupil(register, id)}.`),
  ];
}
