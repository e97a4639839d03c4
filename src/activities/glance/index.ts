import type { Staged } from '@components/stage/staged';
import type { Dealing, DealtScene } from '@lib/dealing';
import { GLANCE, type GlanceBoard, type GlanceSetup } from './glance';
import { GlanceView } from './GlanceView';

export const activity: Staged<Dealing<GlanceSetup>, DealtScene<GlanceBoard>> = {
  ...GLANCE,
  classOf: () => 'glance',
  View: GlanceView,
};
