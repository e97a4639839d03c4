import {
  createDice,
  sameGame,
  newId,
  seatsFor,
  USUAL_SETTINGS,
  type DiceSource,
  type Settings,
} from '@lib/engine';
import { STANDARD_RULES } from '@lib/rules';
import { createAdding, type Adding } from './adding';
import type { ActivityKey, Faces, Look, PictureChoice } from './choices';
import { createHunt, type Hunt } from './hunt';
import { createRace, restartRace, type Race } from './race';
import type { Topic } from './topic';

/** All that a link can set up. */
export interface LessonSetup {
  readonly activity: ActivityKey;
  readonly picture: PictureChoice;
  readonly look: Look;
  readonly flash: boolean;
  readonly settings: Settings;
  readonly topic: Topic;
  readonly total: number;
  /** The dice to find all the ways with. */
  readonly faces: Faces;
  readonly showsLeft: boolean;
}

export const USUAL_LESSON: LessonSetup = {
  activity: 'race',
  picture: 'auto',
  look: 'dots',
  flash: false,
  settings: { ...USUAL_SETTINGS, rules: { ...STANDARD_RULES, rounds: 10 }, seats: seatsFor(2, 0) },
  topic: { kind: 'to12', faces: '1-6', missing: false, facts: [] },
  total: 7,
  faces: '1-6',
  showsLeft: true,
};

/** Each activity keeps its place while another is on show. */
export interface Lesson extends Pick<LessonSetup, 'activity' | 'picture' | 'look' | 'flash'> {
  readonly id: string;
  readonly race: Race;
  readonly adding: Adding;
  readonly hunt: Hunt;
  readonly readsAloud: boolean;
  /** The sum on show is written the other way round. */
  readonly swapped?: boolean;
}

export function createLesson(
  { settings, topic, total, faces, showsLeft, ...shown }: LessonSetup,
  dice?: DiceSource,
): Lesson {
  return {
    ...shown,
    id: newId(),
    race: createRace(settings, dice),
    adding: createAdding(topic, dice ?? createDice()),
    hunt: createHunt(total, faces, showsLeft),
    readsAloud: false,
  };
}

/** A new race is a new lesson, so that the old one stays saved. */
export function withNewRace(lesson: Lesson, settings: Settings = lesson.race.settings): Lesson {
  return { ...lesson, id: newId(), race: restartRace(lesson.race, settings), swapped: false };
}

/** A class can pick up real dice, or put them down, in the middle of a race. */
export function needsNewRace({ settings: now }: Race, wanted: Settings): boolean {
  return !sameGame({ ...wanted, realDice: now.realDice }, now);
}

/**
 * Takes on as much of these settings as the race on show can: names, pace and the like. Once they
 * need a new race, the names are that one's, and this keeps the teams that it `had`.
 */
export function withSettings(
  lesson: Lesson,
  wanted: Settings,
  had: Settings['seats'] = lesson.race.settings.seats,
): Lesson {
  const { rules, start } = lesson.race.settings;
  const seats = needsNewRace(lesson.race, wanted) ? had : wanted.seats;
  return { ...lesson, race: { ...lesson.race, settings: { ...wanted, rules, start, seats } } };
}

/** The lesson with one part stepped, or undefined if that part has no such step. */
export function withPart<Key extends keyof Lesson>(
  lesson: Lesson,
  key: Key,
  step: (part: Lesson[Key]) => Lesson[Key] | undefined,
): Lesson | undefined {
  const part = step(lesson[key]);
  return part === undefined ? undefined : { ...lesson, [key]: part };
}
