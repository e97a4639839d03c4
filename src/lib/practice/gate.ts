// Keeps a six-year-old out of the class's page. It is a sum that any grown-up can do, not a lock.
import { createGenerator, pick } from '@lib/game';
import type { Device } from '@lib/platform';
import { changeTablet, readTablet } from './tablet';

/** Past the tables that infants learn. */
const FACTORS = [6, 7, 8, 9];

export function gateSum(): [number, number] {
  const generator = createGenerator();
  return [pick(generator, FACTORS), pick(generator, FACTORS)];
}

export const isWithChildren = (device: Device): boolean => !!readTablet(device).withChildren;

export function setWithChildren(device: Device, withChildren: boolean): void {
  if (isWithChildren(device) !== withChildren)
    changeTablet(device, () => ({ withChildren: withChildren || undefined }));
}
