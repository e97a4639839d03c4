import { factList, FAMILIES, LARGEST_TOTAL } from '@lib/addition';
import { seatsFor, type DiceSource } from '@lib/engine';
import { DICE_LINK, diceFromLink, TABLE_SETTINGS, tableFromLink } from '@lib/game-link';
import {
  defineLink,
  flag,
  linkProblem,
  oneOf,
  unlessUsual,
  whole,
  type ValuesOf,
} from '@lib/platform';
import { isWithin, LIMITS, sameKit, TOTAL_RANGE } from '@lib/rules';
import { nameThrow } from '@lib/text';
import { ACTIVITIES, activityOf } from './activities';
import {
  ACTIVITY_KEYS,
  FACES_NAMES,
  keysOf,
  LOOK_NAMES,
  PICTURE_CHOICES,
  SUM_KIND_NAMES,
} from './choices';
import { USUAL_LESSON, type Lesson, type LessonSetup } from './lesson';
import { everyThrowOf, KITS } from './topic';

export const LESSON_LINK = defineLink({
  ...TABLE_SETTINGS,
  // Which dice they must suit depends on the activity, so `readLessonLink` checks that.
  throws: DICE_LINK.settings.throws,
  teams: whole(LIMITS.players),
  activity: oneOf(ACTIVITY_KEYS),
  sums: oneOf(keysOf(SUM_KIND_NAMES)),
  family: oneOf(FAMILIES),
  facts: factList,
  faces: oneOf(keysOf(FACES_NAMES)),
  ask: oneOf(['total', 'missing']),
  picture: oneOf(keysOf(PICTURE_CHOICES)),
  look: oneOf(keysOf(LOOK_NAMES)),
  flash: flag,
  total: whole({ min: 0, max: LARGEST_TOTAL }),
  left: flag,
});

export type LessonValues = ValuesOf<typeof LESSON_LINK.settings>;

export interface LessonLink {
  readonly setup: LessonSetup;
  readonly dice?: DiceSource;
  readonly problems: string[];
}

function setupFrom(values: LessonValues): LessonSetup {
  const usual = USUAL_LESSON;
  const { teams, kit, facts = [], total = usual.total } = values;
  const faces = values.faces ?? (kit && sameKit(kit, KITS['0-10']) ? '0-10' : usual.faces);
  const kind = values.facts ? 'facts' : (values.family ?? values.sums ?? everyThrowOf(faces));
  const seats = teams ? seatsFor(teams, 0) : usual.settings.seats;
  return {
    activity: values.activity ?? usual.activity,
    picture: values.picture ?? usual.picture,
    look: values.look ?? usual.look,
    flash: values.flash ?? usual.flash,
    settings: { ...tableFromLink(values, usual.settings), seats },
    topic: { kind, faces, facts, missing: values.ask === 'missing' },
    total,
    faces: isWithin(total, TOTAL_RANGE) ? faces : '0-10',
    showsLeft: values.left ?? usual.showsLeft,
  };
}

export function readLessonLink(search?: string): LessonLink {
  const { values, problems } = LESSON_LINK.read(search);
  const setup = setupFrom(values);
  for (const dice of values.throws ?? []) {
    const wanted = ACTIVITIES[setup.activity].whyNotThrow?.(setup, dice);
    if (!wanted) continue;
    problems.push(linkProblem('throws', `${wanted}, not ${nameThrow(dice)}`));
    return { setup, dice: diceFromLink({ seed: values.seed }), problems };
  }
  return { setup, dice: diceFromLink(values), problems };
}

/** Team names never go into a link, and nor does reading aloud: no link makes a noise. */
export function lessonToLink(lesson: Lesson): LessonValues {
  return Object.assign(
    {
      activity: unlessUsual(lesson.activity, USUAL_LESSON.activity),
      picture: unlessUsual(lesson.picture, USUAL_LESSON.picture),
      look: unlessUsual(lesson.look, USUAL_LESSON.look),
    },
    // Where activities share a setting, the one on show has the last word.
    ...[...Object.values(ACTIVITIES), activityOf(lesson)].map(({ link }) => link(lesson)),
  );
}
