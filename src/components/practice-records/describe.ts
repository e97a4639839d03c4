import { currentLocale } from '@lib/language';
import { isPossible, nameOfPupil, timeOf, type PracticeSet, type Register } from '@lib/practice';
import { listPupils, missingParts, type Gathering, type RollChanges } from '@lib/practice-records';
import { pageWords as words } from './words';

/** "4 – 8 January". Dates that cannot be right are left out. */
export function datesOf(sets: readonly PracticeSet[], now: number): string | undefined {
  const times = sets
    .map(timeOf)
    .filter((time) => isPossible(time, now))
    .sort((one, other) => one - other);
  const format = new Intl.DateTimeFormat(currentLocale(), { day: 'numeric', month: 'long' });
  return times.length > 0 ? format.formatRange(times[0]!, times.at(-1)!) : undefined;
}

export function describeParts(gathering: Gathering): string {
  const { have, of } = gathering;
  const missing = missingParts(gathering);
  return missing.length === 0 ? words.parts.all(of) : words.parts.some(have, missing, of);
}

/** A sentence for each kind of change to a register. */
export function describeRoll(register: Register, changes: RollChanges): string[] {
  const { joining, returning, leaving, renamed } = changes;
  const say = (
    sentence: (pupils: string) => string,
    pupils: readonly { id: string }[],
  ): string[] => {
    const ids = pupils.map(({ id }) => id);
    return ids.length > 0 ? [sentence(listPupils(register, ids))] : [];
  };
  const changed = renamed.filter(({ was }) => was);
  return [
    ...say(words.changes.joins, joining),
    ...say(words.changes.comesBack, returning),
    ...say(words.changes.leaves, leaving),
    ...say(
      words.changes.named,
      renamed.filter(({ was }) => !was),
    ),
    ...changed.map(({ id, was }) => words.changes.renamed(was, nameOfPupil(register, id))),
  ];
}
