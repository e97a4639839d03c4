import type { Staged } from '@components/stage/staged';
import { Sample } from '@components/sums/Sample';
import { RACE } from './activity';
import type { Race } from './race';
import type { RaceScene } from './race-scene';
import { RacePanel } from './RacePanel';
import { RaceView } from './RaceView';

export const activity: Staged<Race, RaceScene> = {
  ...RACE,
  classOf: ({ teams }) => (teams ? 'race with-teams' : 'race over'),
  View: RaceView,
  Panel: RacePanel,
  Sample,
};
