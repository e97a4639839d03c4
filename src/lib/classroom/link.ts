import { seatsFor, type DiceSource } from '@lib/game';
import {
  defineLink,
  diceFromLink,
  flag,
  oneOf,
  TABLE_SETTINGS,
  tableFromLink,
  unlessUsual,
  whole,
  type ValuesOf,
} from '@lib/platform';
import { LIMITS, TOTAL_RANGE } from '@lib/rules';
import { ACTIVITIES } from './activities';
import { ACTIVITY_KEYS, PICTURES, SUM_KINDS } from './choices';
import { USUAL_LESSON, type Lesson, type LessonSetup } from './lesson';

export const LESSON_LINK = defineLink({
  ...TABLE_SETTINGS,
  teams: whole(LIMITS.players),
  activity: oneOf(ACTIVITY_KEYS),
  sums: oneOf(SUM_KINDS),
  picture: oneOf(PICTURES),
  flash: flag,
  total: whole(TOTAL_RANGE),
});

export type LessonValues = ValuesOf<typeof LESSON_LINK.settings>;

export interface LessonLink {
  readonly setup: LessonSetup;
  readonly dice?: DiceSource;
  readonly problems: string[];
}

export function readLessonLink(search?: string): LessonLink {
  const { values, problems } = LESSON_LINK.read(search);
  const usual = USUAL_LESSON;
  const seats = values.teams ? seatsFor(values.teams, 0) : usual.settings.seats;
  const setup: LessonSetup = {
    activity: values.activity ?? usual.activity,
    picture: values.picture ?? usual.picture,
    flash: values.flash ?? usual.flash,
    kind: values.sums ?? usual.kind,
    total: values.total ?? usual.total,
    settings: { ...tableFromLink(values, usual.settings), seats },
  };
  return { setup, dice: diceFromLink(values), problems };
}

/** Team names never go into a link, and nor does reading aloud: no link makes a noise. */
export function lessonToLink(lesson: Lesson): LessonValues {
  return Object.assign(
    { activity: unlessUsual(lesson.activity, USUAL_LESSON.activity) },
    ...Object.values(ACTIVITIES).map(({ link }) => link(lesson)),
  );
}
