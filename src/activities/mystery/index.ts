import type { Staged } from '@components/stage/staged';
import { MYSTERY, type Mystery, type MysteryScene } from './mystery';
import { MysteryView } from './MysteryView';

export const activity: Staged<Mystery, MysteryScene> = {
  ...MYSTERY,
  classOf: () => 'mystery',
  View: MysteryView,
};

// For the experiment's page.
export { MOST_MYSTERY_THROWS, newDie, throwMore, VOTES } from './mystery';
export { picturesOf } from './MysteryView';
export { words } from './words';
