import type { Staged } from '@components/stage/staged';
import { FAIR, type Fair, type FairScene } from './fair';
import { FairView } from './FairView';

export const activity: Staged<Fair, FairScene> = { ...FAIR, classOf: () => 'fair', View: FairView };

// For the simulator's page.
export * from './fair';
export * from './races';
export * from './words';
