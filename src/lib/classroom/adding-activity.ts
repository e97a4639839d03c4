import { unlessUsual } from '@lib/platform';
import { menuOf } from '@lib/stage';
import { countOf } from '@lib/text';
import type { Activity } from './activity';
import { addingBack, addingForward, changeSumKind, chooseSum, currentSum } from './adding';
import { SUM_KIND_NAMES } from './choices';
import { withPart, USUAL_LESSON, type Lesson } from './lesson';
import type { Scene } from './scene';
import { emptyBoard, sumScene, sumTools } from './sum-scene';

function scene(lesson: Lesson): Scene {
  const { practice, flash } = lesson;
  const current = currentSum(practice);
  const context = SUM_KIND_NAMES[practice.kind];
  if (!current) {
    const board = { ...emptyBoard(lesson, practice.kind === 'one' ? [0] : [0, 1]), flash };
    return { context, headline: 'Ready? Watch the dice', forward: 'Throw the dice', board };
  }
  const answered = practice.step % 2 === 0;
  const { board, ...words } = sumScene(lesson, current, Math.ceil(practice.step / 2), answered);
  const forward = answered ? 'Next throw' : 'Show the answer';
  return { ...words, context, forward, board: { ...board, flash } };
}

export const ADDING: Activity = {
  name: 'Add the dice',
  forward: (lesson) => withPart(lesson, 'practice', addingForward),
  back: (lesson) => withPart(lesson, 'practice', addingBack),
  scene,
  link: ({ practice, picture, flash }) => ({
    sums: unlessUsual(practice.kind, USUAL_LESSON.kind),
    picture: unlessUsual(picture, USUAL_LESSON.picture),
    flash: unlessUsual(flash, USUAL_LESSON.flash),
  }),
  tools: (lesson, desk) => [
    menuOf('Kind of throw', SUM_KIND_NAMES, lesson.practice.kind, (kind) =>
      desk.change({ practice: changeSumKind(lesson.practice, kind) }),
    ),
    { label: 'Choose dice', folded: true, onPress: desk.chooseDice },
    ...sumTools(lesson, desk, (currentSum(lesson.practice)?.kind ?? 'one') !== 'one'),
  ],
  work: ({ practice: { kind, sums } }) => ({
    steps: sums.length,
    told: `${SUM_KIND_NAMES[kind]} · ${countOf(sums.length, 'sum')}`,
  }),
  settings: ['flash', 'realDice'],
  choose: (lesson, dice) => ({ ...lesson, practice: chooseSum(lesson.practice, dice) }),
  throwsNext: ({ practice }) => practice.step === practice.sums.length * 2,
};
