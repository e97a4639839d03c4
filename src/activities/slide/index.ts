import type { Staged } from '@components/stage/staged';
import { SLIDE, type Slide } from './slide';
import { SlideView } from './SlideView';

export const activity: Staged<Slide> = { ...SLIDE, classOf: () => 'slide', View: SlideView };
