import { tableToLink, unlessUsual } from '@lib/platform';
import { listOf } from '@lib/text';
import type { Activity } from './activity';
import { USUAL_LESSON, withNewRace, withPart } from './lesson';
import {
  chooseRaceThrow,
  queuedThrow,
  raceBack,
  raceForward,
  unqueueThrow,
  viewRace,
} from './race';
import { describeRound, raceScene } from './race-scene';
import { sumTools } from './sum-scene';
import { teamNames } from './teams';

const STEPS_A_THROW = 4;

export const RACE: Activity = {
  name: 'Team race',
  forward: (lesson) => withPart(lesson, 'race', raceForward),
  back: (lesson) => withPart(lesson, 'race', raceBack),
  scene: raceScene,
  link: ({ race: { settings } }) => ({
    teams: unlessUsual(settings.seats.length, USUAL_LESSON.settings.seats.length),
    ...tableToLink(settings),
    rounds: unlessUsual(settings.rules.rounds ?? 'none', USUAL_LESSON.settings.rules.rounds),
  }),
  tools(lesson, desk) {
    const { race } = lesson;
    const { shown, thrown, over } = viewRace(race);
    const { showsTally = false } = race;
    const queued = !over && queuedThrow(race);
    return [
      queued && race.stage !== 'think'
        ? { label: 'Cancel chosen dice', onPress: () => desk.change({ race: unqueueThrow(race) }) }
        : { label: 'Choose dice', folded: over, off: !!shown.ending, onPress: desk.chooseDice },
      ...sumTools(lesson, desk, !!thrown && !over),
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
    const told = `${listOf(teamNames(race.settings))} · ${describeRound(before).toLowerCase()}`;
    return over ? undefined : { steps: race.throws * STEPS_A_THROW, told };
  },
  settings: ['teams', 'table', 'rules'],
  choose: (lesson, dice) => ({ ...lesson, race: chooseRaceThrow(lesson.race, dice) }),
  throwsNext: ({ race }) => raceForward(race)?.throws === race.throws + 1 && !queuedThrow(race),
};
