import type { Staged } from '@components/stage/staged';
import type { PlayedMatch } from '@lib/game';
import { GAME } from './game';
import { GameView } from './GameView';
import { RealDice } from './RealDice';
import type { GameScene } from './scene';

export const activity: Staged<PlayedMatch, GameScene> = {
  ...GAME,
  classOf: () => 'game',
  View: GameView,
  Panel: RealDice,
};
