import { tableToLink, unlessUsual } from '@lib/platform';
import { listOf } from '@lib/text';
import type { Activity } from './activity';
import { teamNames, USUAL_LESSON, withPart } from './lesson';
import { chooseRaceThrow, raceBack, raceForward, viewRace } from './race';
import { describeRound, raceScene } from './race-scene';
import { sumTools } from './sum-scene';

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
    return [
      { label: 'Choose dice', off: !!shown.ending, onPress: desk.chooseDice },
      ...sumTools(lesson, desk, !!thrown && !over),
      {
        label: 'Tally',
        folded: true,
        pressed: showsTally,
        onPress: () => desk.change({ race: { ...race, showsTally: !showsTally } }),
      },
      {
        label: 'Finish now',
        folded: true,
        off: over,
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
  throwsNext: ({ race }) =>
    raceForward(race)?.throws === race.throws + 1 && !race.chosen[race.throws],
};
