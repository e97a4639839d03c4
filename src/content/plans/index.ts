import type { Plan } from '@lib/lesson';
import ages11to13 from './ages-11-13';
import ages4to6 from './ages-4-6';
import ages6to8 from './ages-6-8';
import ages8to11 from './ages-8-11';
import bridging from './bridging';
import countingOn from './counting-on';
import doubles from './doubles';
import gamesDay from './games-day';
import partners from './partners';

/** In teaching order. */
export const PLANS: readonly Plan[] = [
  ages4to6,
  countingOn,
  doubles,
  partners,
  bridging,
  gamesDay,
  ages6to8,
  ages8to11,
  ages11to13,
];
