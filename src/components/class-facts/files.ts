import { device, download, downloadCsv } from '@lib/platform';
import { classToCsv, isoDate, readClassSets, writeFile, type Register } from '@lib/practice';
import type { Shown } from './use-class';

const nameFor = ({ code }: Register): string => `practice-${code}-${isoDate(device.now())}`;

/** The hand-over file, which is also the backup. */
export function saveFile(register: Register): void {
  const text = writeFile({ register, sets: readClassSets(device, register.code) });
  download(`${nameFor(register)}.json`, text, 'application/json');
}

export function saveCsv({ register, pupils }: Shown): void {
  downloadCsv(nameFor(register), classToCsv(register, pupils));
}
