import { tableToLink } from '@lib/game-link';
import { unlessUsual } from '@lib/platform';
import { isThrowWith, kitOf } from '@lib/rules';
import { listOf } from '@lib/language';
import { describeKit, nameRules } from '@lib/text';
import type { Activity } from './activity';
import { USUAL_LESSON, withNewRace, withPart, type Lesson } from './lesson';
import {
  chooseRaceThrow,
  queuedThrow,
  raceBack,
  raceForward,
  unqueueThrow,
  viewRace,
  type Race,
} from './race';
import { beatsIn, describeRound, raceScene } from './race-scene';
import { sumTools } from './sum-scene';
import { teamNames } from './teams';

const STEPS_A_THROW = 4;

const beatsOf = (lesson: Lesson) => (race: Race) => beatsIn(lesson, race);

export const RACE: Activity = {
  name: 'Team race',
  forward: (lesson) => withPart(lesson, 'race', (race) => raceForward(race, beatsOf(lesson))),
  back: (lesson) => withPart(lesson, 'race', (race) => raceBack(race, beatsOf(lesson))),
  scene: raceScene,
  link: ({ race: { settings } }) => ({
    teams: unlessUsual(settings.seats.length, USUAL_LESSON.settings.seats.length),
    ...tableToLink(settings),
    rounds: unlessUsual(settings.rules.rounds ?? 'none', USUAL_LESSON.settings.rules.rounds),
  }),
  whyNotThrow: ({ settings: { rules } }, dice) =>
    isThrowWith(kitOf(rules), dice) ? undefined : `throws of ${describeKit(kitOf(rules))}`,
  tools(lesson, scene, desk) {
    const { race } = lesson;
    const { shown, thrown, over } = viewRace(race);
    const { showsTally = false } = race;
    const queued = !over && queuedThrow(race);
    return [
      queued && race.stage !== 'think'
        ? { label: 'Cancel chosen dice', onPress: () => desk.change({ race: unqueueThrow(race) }) }
        : {
            label: 'Choose dice',
            folded: !thrown || over || showsTally,
            off: !!shown.ending,
            onPress: desk.chooseDice,
          },
      ...sumTools(lesson, scene, desk),
      {
        label: 'Tally',
        folded: !showsTally,
        byClicker: true,
        off: !thrown,
        pressed: showsTally,
        onPress: () => desk.change({ race: { ...race, showsTally: !showsTally } }),
      },
      over
        ? {
            label: 'Race again',
            folded: true,
            byClicker: true,
            onPress: () => desk.change(withNewRace(lesson)),
          }
        : {
            label: 'Finish now',
            folded: true,
            byClicker: true,
            off: !thrown,
            onPress: () => desk.change({ race: { ...race, stopped: true, showsTally: false } }),
          },
    ];
  },
  work({ race }) {
    const { before, over } = viewRace(race);
    const game = nameRules({ ...race.settings.rules, rounds: undefined });
    const reached = over ? 'finished' : describeRound(before).toLowerCase();
    return {
      // A finished race is listed, but must never crowd out one that is still to be run.
      steps: over ? 1 : race.throws * STEPS_A_THROW,
      told: `${game} · ${listOf(teamNames(race.settings))} · ${reached}`,
    };
  },
  settings: ['teams', 'table', 'rules'],
  choose: (lesson, dice) => ({
    ...lesson,
    race: chooseRaceThrow(lesson.race, dice, beatsOf(lesson)),
  }),
  picking(lesson) {
    const { race } = lesson;
    const throws = raceForward(race, beatsOf(lesson))?.throws === race.throws + 1;
    const kit = kitOf(race.settings.rules);
    return { kit, replaces: race.stage === 'think', due: throws && !queuedThrow(race) };
  },
};
