// Keeps a six-year-old out of the class's page. It is a sum that any grown-up can do, not a lock.
import * as v from 'valibot';
import { createGenerator, pick } from '@lib/engine';
import type { Device, Format } from '@lib/platform';
import { changeTablet, readTablet } from './tablet';

/** Past the tables that infants learn. */
const FACTORS = [6, 7, 8, 9];

export function gateSum(): [number, number] {
  const generator = createGenerator();
  return [pick(generator, FACTORS), pick(generator, FACTORS)];
}

/** For when the device's own storage is too full to note it. */
const IN_THIS_TAB: Format<boolean> = { name: 'practice-children', schema: v.boolean() };

export const isWithChildren = (device: Device): boolean =>
  !!readTablet(device).withChildren || !!device.tabVault.open(IN_THIS_TAB).read();

export function setWithChildren(device: Device, withChildren: boolean): void {
  const note = (): void =>
    void changeTablet(device, () => ({ withChildren: withChildren || undefined }));
  const noted = !!readTablet(device).withChildren === withChildren || device.vault.together(note);
  if (withChildren && !noted) device.tabVault.open(IN_THIS_TAB).write(true);
  else device.tabVault.open(IN_THIS_TAB).remove();
}
