import { BATCHES, describeBatches, lackingRows } from '@lib/dice-results';
import { device, download } from '@lib/platform';
import { backupOf, isoDate, writeFile, type AlsoKept } from '@lib/practice-records';

/** What a backup holds besides practice. */
export const ALSO_KEPT: readonly AlsoKept[] = [
  { format: BATCHES, lacking: lackingRows, describe: describeBatches },
];

/** Empty if there is nothing to keep. */
export function backupText(): string {
  const backup = backupOf(device, ALSO_KEPT);
  const holdsAny = backup.classes.length > 0 || Object.values(backup.stores!).flat().length > 0;
  return holdsAny ? writeFile(backup) : '';
}

export function saveBackup(): void {
  download(
    `round-the-clock-backup-${isoDate(device.now())}.json`,
    backupText(),
    'application/json',
  );
}
