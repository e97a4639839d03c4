import { BATCHES, describeBatches, lackingRows } from '@lib/dice-results';
import { lackingLessons, OWN_LESSONS, titleOf, type OwnLesson } from '@lib/own-lessons';
import { device, download } from '@lib/platform';
import {
  backupOf,
  isoDate,
  recordsWords as words,
  writeFile,
  type AlsoKept,
} from '@lib/practice-records';
import { lackingTaught, LESSONS_TAUGHT, type TaughtRecord } from '@lib/taught';

const describeLessons = (lessons: readonly OwnLesson[]): string =>
  words.ownLessons(lessons.map(titleOf));
const describeTaught = (records: readonly TaughtRecord[]): string =>
  words.lessonsTaught(records.flatMap(({ finished }) => finished).length);

/** What a backup holds besides practice. */
export const ALSO_KEPT: readonly AlsoKept[] = [
  { format: BATCHES, lacking: lackingRows, describe: describeBatches },
  { format: OWN_LESSONS, lacking: lackingLessons, describe: describeLessons },
  { format: LESSONS_TAUGHT, lacking: lackingTaught, describe: describeTaught },
];

/** Empty if there is nothing to keep. */
export function backupText(): string {
  const backup = backupOf(device, ALSO_KEPT);
  const holdsAny = backup.classes.length > 0 || Object.values(backup.stores!).flat().length > 0;
  return holdsAny ? writeFile(backup) : '';
}

export function saveBackup(): void {
  download(`${words.files.backup}-${isoDate(device.now())}.json`, backupText(), 'application/json');
}
