import type { Staged } from '@components/stage/staged';
import { MAKES, type Makes, type MakesScene } from './makes';
import { MakesView } from './MakesView';

export const activity: Staged<Makes, MakesScene> = {
  ...MAKES,
  classOf: () => 'makes',
  View: MakesView,
};
