import type { Staged } from '@components/stage/staged';
import type { Telling } from './part';
import { STORY, type StoryScene } from './story';
import { StoryView } from './StoryView';

export { Guesses, Sliders, WaysBars } from './controls';
export { PART_NAMES, type PartName, type Telling } from './part';
export * from './story';
export { StoryPicture } from './StoryPicture';
export { words } from './words';

export const activity: Staged<Telling, StoryScene> = {
  ...STORY,
  classOf: () => 'odds',
  View: StoryView,
};
