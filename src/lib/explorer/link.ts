import { EVENT_SETTINGS } from '@lib/events';
import { GAME_SETTINGS, throwList } from '@lib/game-link';
import { defineLink, oneOf } from '@lib/platform';

export const VIEWS = ['grid', 'stacks'] as const;

export const EXPLORER_LINK = defineLink({
  ...GAME_SETTINGS,
  ...EVENT_SETTINGS,
  view: oneOf(VIEWS),
  show: throwList,
});

export const REFEREE_LINK = defineLink({
  ...GAME_SETTINGS,
  need: EVENT_SETTINGS.need,
  way: oneOf(['up', 'down']),
  show: throwList,
});
