import {
  createDice,
  distinctNames,
  newId,
  seatsFor,
  USUAL_SETTINGS,
  type DiceSource,
  type Settings,
} from '@lib/game';
import { STANDARD_RULES, type Throw } from '@lib/rules';
import type { Activity, Picture, SumKind } from './choices';
import { createHunt, huntBack, huntForward, type Hunt } from './hunt';
import {
  chooseSum,
  createPractice,
  practiceBack,
  practiceForward,
  type Practice,
} from './practice';
import { chooseRaceThrow, createRace, raceBack, raceForward, type Race } from './race';

export const TEAM_STAND_INS = ['Foxes', 'Owls', 'Otters', 'Hares', 'Robins', 'Badgers'] as const;

/** All that a link can set up. */
export interface LessonSetup {
  readonly activity: Activity;
  readonly picture: Picture;
  readonly flash: boolean;
  readonly settings: Settings;
  readonly kind: SumKind;
  readonly total: number;
}

export const USUAL_LESSON: LessonSetup = {
  activity: 'race',
  picture: 'frames',
  flash: false,
  settings: { ...USUAL_SETTINGS, rules: { ...STANDARD_RULES, rounds: 10 }, seats: seatsFor(2, 0) },
  kind: 'to12',
  total: 7,
};

/** Each activity keeps its place while another is on show. */
export interface Lesson extends Pick<LessonSetup, 'activity' | 'picture' | 'flash'> {
  readonly id: string;
  readonly race: Race;
  readonly practice: Practice;
  readonly hunt: Hunt;
  readonly readsAloud: boolean;
}

export function createLesson(
  { settings, kind, total, ...shown }: LessonSetup,
  dice?: DiceSource,
): Lesson {
  return {
    ...shown,
    id: newId(),
    race: createRace(settings, dice),
    practice: createPractice(kind, dice ?? createDice()),
    hunt: createHunt(total),
    readsAloud: false,
  };
}

export function teamNames({ seats }: Settings): string[] {
  return distinctNames(
    seats.map(({ name }) => name),
    TEAM_STAND_INS,
  );
}

/** The lesson one step on or back, or undefined at either end. */
export function stepLesson(lesson: Lesson, forward: boolean): Lesson | undefined {
  switch (lesson.activity) {
    case 'race': {
      const race = (forward ? raceForward : raceBack)(lesson.race);
      return race && { ...lesson, race };
    }
    case 'add': {
      const practice = (forward ? practiceForward : practiceBack)(lesson.practice);
      return practice && { ...lesson, practice };
    }
    case 'ways': {
      const hunt = (forward ? huntForward : huntBack)(lesson.hunt);
      return hunt && { ...lesson, hunt };
    }
  }
}

/** Whether going from one step to the next would take a throw that real dice must supply. */
export function wantsRealDice(from: Lesson, to: Lesson): boolean {
  const newRaceThrow = to.race.throws > from.race.throws && !to.race.chosen[from.race.throws];
  const newSum = to.practice.sums.length > from.practice.sums.length;
  return from.race.settings.realDice && (newRaceThrow || newSum);
}

export function chooseDice(lesson: Lesson, dice: Throw): Lesson {
  return lesson.activity === 'race'
    ? { ...lesson, race: chooseRaceThrow(lesson.race, dice) }
    : { ...lesson, practice: chooseSum(lesson.practice, dice) };
}
