import { roundOf } from '@lib/engine';
import { joinSentences, listOf } from '@lib/language';
import { kitOf, type AnyThrow } from '@lib/rules';
import type { Activity, ActivityTool } from '@lib/stage';
import { sumTools, sumWords, unswapped, type Picking, type SumBoard } from '@lib/sums';
import { nameRules, numberSentence, ruleOnThrow } from '@lib/text';
import { link, schema } from './link';
import {
  chooseRaceThrow,
  queuedThrow,
  raceBack,
  raceForward,
  restartRace,
  unqueueThrow,
  viewRace,
  type Race,
} from './race';
import { beatsIn, raceScene, type RaceScene } from './race-scene';
import { teamNames } from './teams';
import { words } from './words';

const STEPS_A_THROW = 4;

function boardOf(race: Race): SumBoard | undefined {
  const { board } = raceScene(race);
  return board.kind === 'sum' ? board : undefined;
}

const throwsNext = (race: Race): boolean => raceForward(race, beatsIn)?.throws === race.throws + 1;

function tools(race: Race): ActivityTool<Race>[] {
  const { shown, thrown, over } = viewRace(race);
  const { showsTally = false } = race;
  const queued = !over && queuedThrow(race);
  return [
    queued && race.stage !== 'think'
      ? { label: words.tools.cancel, onPress: () => unqueueThrow(race) }
      : {
          label: sumWords.choosing.title,
          folded: !thrown || over || showsTally,
          off: !!shown.ending,
          opens: 'dice',
        },
    ...sumTools(race, boardOf(race)?.step),
    {
      label: words.tools.tally,
      folded: !showsTally,
      byClicker: true,
      off: !thrown,
      pressed: showsTally,
      onPress: () => ({ ...race, showsTally: !showsTally }),
    },
    over
      ? {
          label: words.tools.again,
          folded: true,
          byClicker: true,
          onPress: () => restartRace(race),
        }
      : {
          label: words.tools.finish,
          folded: true,
          byClicker: true,
          off: !thrown,
          onPress: () => ({ ...race, stopped: true, showsTally: false }),
        },
    { label: sumWords.settings, group: 'screen', folded: !!thrown, opens: 'settings' },
  ];
}

export function pickingOf({ settings, stage }: Race): Picking {
  return { kit: kitOf(settings.rules), replaces: stage === 'think' };
}

export function pickDice(race: Race, dice: AnyThrow): Race {
  return unswapped(race, chooseRaceThrow(race, dice, beatsIn), boardOf);
}

export const RACE: Activity<Race, RaceScene> = {
  link,
  schema,
  step(race, way) {
    const next = (way === 'forward' ? raceForward : raceBack)(race, beatsIn);
    return next && unswapped(race, next, boardOf);
  },
  scene: raceScene,
  tools,
  waitsFor: (race) =>
    race.settings.realDice && throwsNext(race) && !queuedThrow(race) ? 'dice' : undefined,
  hasEnded: (race, throws = Infinity) => race.throws >= throws && throwsNext(race),
  answer(race) {
    const { thrown, over } = viewRace(race);
    if (!thrown || over) return undefined;
    const ruling =
      thrown.type === 'move' ? ruleOnThrow(thrown.place, thrown.dice, thrown.rules) : undefined;
    return joinSentences([numberSentence(thrown.dice), ruling]);
  },
  work(race) {
    const { before, over } = viewRace(race);
    const { rules } = race.settings;
    return {
      // A finished race is listed, but must never crowd out one that is still to be run.
      steps: over ? 1 : race.throws * STEPS_A_THROW,
      told: [
        nameRules({ ...rules, rounds: undefined }),
        listOf(teamNames(race.settings)),
        over ? words.saved.finished : words.saved.round(roundOf(before), rules.rounds),
      ],
    };
  },
};
