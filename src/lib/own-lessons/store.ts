import { newId } from '@lib/engine';
import type { Device } from '@lib/platform';
import { contentOf, MOST, OWN_LESSONS, titleOf, type OwnLesson } from './own-lesson';

/** The last changed comes first. */
export function ownLessons({ vault }: Device): OwnLesson[] {
  const all = vault.open(OWN_LESSONS).readAll();
  return all.sort((one, other) => (other.changedAt ?? 0) - (one.changedAt ?? 0));
}

export function findAlike(lesson: OwnLesson, held: readonly OwnLesson[]): OwnLesson | undefined {
  const content = contentOf(lesson);
  return held.find((each) => contentOf(each) === content);
}

/** Keeps a lesson as a new one, unless just the same is here, so that a second press makes no litter. */
export function keepLesson(device: Device, lesson: OwnLesson): OwnLesson {
  const kept = findAlike(lesson, ownLessons(device)) ?? {
    ...lesson,
    id: newId(),
    changedAt: device.now(),
  };
  device.vault.open(OWN_LESSONS).write(kept, kept.id);
  return kept;
}

export function duplicateLesson(device: Device, lesson: OwnLesson): OwnLesson {
  const taken = ownLessons(device).map(titleOf);
  const stem = titleOf(lesson)
    .replace(/ \(\d+\)$/, '')
    .slice(0, MOST.title - ' (999)'.length);
  let number = 2;
  while (taken.includes(`${stem} (${number})`)) number++;
  return keepLesson(device, { ...lesson, title: `${stem} (${number})` });
}

/** A backup's lesson that has been changed here since comes in beside it, and replaces nothing. */
export function lackingLessons(
  values: readonly OwnLesson[],
  held: readonly OwnLesson[],
): OwnLesson[] {
  return values
    .filter((lesson) => !findAlike(lesson, held))
    .map((lesson) =>
      held.some(({ id }) => id === lesson.id) ? { ...lesson, id: newId() } : lesson,
    );
}
