import { huntStep, USUAL_LESSON, type Lesson, type LessonSetup } from '@lib/classroom';
import { seatsFor, type DiceSource } from '@lib/game';
import { diceFromLink, TABLE_KEYS, tableFromLink, tableToLink } from './game-link';
import { readLink, unlessUsual, type LinkValues } from './link';

const LESSON_KEYS = [
  ...TABLE_KEYS,
  'teams',
  'activity',
  'sums',
  'picture',
  'flash',
  'total',
] as const;

export interface LessonLink {
  readonly setup: LessonSetup;
  readonly dice?: DiceSource;
  readonly problems: string[];
}

export function readLessonLink(search: string = location.search): LessonLink {
  const { values, problems } = readLink(LESSON_KEYS, search);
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
export function lessonToLink({
  activity,
  picture,
  flash,
  race,
  practice,
  hunt,
}: Lesson): LinkValues {
  const usual = USUAL_LESSON;
  const { rules, seats } = race.settings;
  return {
    activity: unlessUsual(activity, usual.activity),
    teams: unlessUsual(seats.length, usual.settings.seats.length),
    ...tableToLink(race.settings),
    rounds: unlessUsual(rules.rounds ?? 'none', usual.settings.rules.rounds),
    sums: unlessUsual(practice.kind, usual.kind),
    picture: unlessUsual(picture, usual.picture),
    flash: unlessUsual(flash, usual.flash),
    total: unlessUsual(huntStep(hunt).total, usual.total),
  };
}
