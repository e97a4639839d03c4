import { countOf, formFor } from '@lib/english';
import { listOf } from '@lib/language';
import { isPossible, nameOfPupil, timeOf, type PracticeSet, type Register } from '@lib/practice';
import { listPupils, missingParts, type Gathering, type RollChanges } from '@lib/practice-records';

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
