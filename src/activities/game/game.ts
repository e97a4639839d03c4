import { createMatch, currentSettings, stateOf, USUAL_SETTINGS, type Match } from '@lib/engine';
import {
  declineClaim,
  matchLink,
  matchSchema,
  passDice,
  questionOf,
  words,
  type PlayedMatch,
} from '@lib/game';
import type { Activity, ActivityTool } from '@lib/stage';
import { sceneOf, type GameScene } from './scene';
import { stepBack, stepForward, wantsRealDice } from './steps';

/** Forward never overlooks a number or a claim, so a class that does needs a way to say so. */
function toolsFor(match: Match): ActivityTool<PlayedMatch>[] {
  const { rules, ending } = stateOf(match);
  const kind = questionOf(match)?.kind;
  const over = !!ending && !kind;
  const anew = {
    folded: !over,
    label: over ? words.controls.playAgain : words.controls.newGame,
    byClicker: true,
    onPress: () => createMatch(currentSettings(match)),
  };
  if (!rules.run || !kind) return [anew];
  const pass =
    kind === 'claim'
      ? { label: words.answers.noClaim, onPress: () => declineClaim(match) }
      : { label: words.answers.pass, onPress: () => passDice(match)! };
  return [{ ...pass, byClicker: true }, anew];
}

export const GAME: Activity<PlayedMatch, GameScene> = {
  link: matchLink(USUAL_SETTINGS),
  schema: matchSchema,
  step: (match, way) => (way === 'forward' ? stepForward : stepBack)(match),
  scene: sceneOf,
  tools: toolsFor,
  hasEnded: (match, throws = Infinity) => stateOf(match).throws >= throws && !questionOf(match),
  waitsFor: (match) => (wantsRealDice(match) ? 'dice' : undefined),
};
