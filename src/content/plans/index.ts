import type { Plan } from '@lib/lesson';
import ages11to13 from './ages-11-13';
import ages4to6 from './ages-4-6';
import ages6to8 from './ages-6-8';
import ages8to11 from './ages-8-11';
import bridging from './bridging';
import countAll from './count-all';
import countingOn from './counting-on';
import doubles from './doubles';
import eitherOrder from './either-order';
import factFamilies from './fact-families';
import gamesDay from './games-day';
import gamesRoundTheClock from './games-round-the-clock';
import gamesTo6 from './games-to-6';
import missingParts from './missing-parts';
import partners from './partners';
import partsAndWhole from './parts-and-whole';
import seeIt from './see-it';
import stories from './stories';
import threeDice from './three-dice';
import twoDice from './two-dice';

/** In teaching order. */
export const PLANS: readonly Plan[] = [
  ages4to6,
  seeIt,
  partsAndWhole,
  countAll,
  eitherOrder,
  gamesTo6,
  countingOn,
  doubles,
  partners,
  bridging,
  gamesDay,
  stories,
  missingParts,
  factFamilies,
  threeDice,
  gamesRoundTheClock,
  ages6to8,
  ages8to11,
  twoDice,
  ages11to13,
];
