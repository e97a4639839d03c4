import type { Staged } from '@components/stage/staged';
import type { Dealing, DealtScene } from '@lib/dealing';
import { STORY, type StoryBoard, type StorySetup } from './story';
import { StoryView } from './StoryView';

export const activity: Staged<Dealing<StorySetup>, DealtScene<StoryBoard>> = {
  ...STORY,
  classOf: () => 'story',
  View: StoryView,
};
