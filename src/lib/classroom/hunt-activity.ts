import { unlessUsual } from '@lib/platform';
import { totalOf, type AnyThrow } from '@lib/rules';
import { menuOf } from '@lib/stage';
import { numberSentence } from '@lib/text';
import type { Activity } from './activity';
import { FACES_NAMES } from './choices';
import {
  guessThrow,
  huntBack,
  huntFor,
  huntForward,
  huntStep,
  isSettled,
  stillToFind,
  totalsOf,
} from './hunt';
import { USUAL_LESSON, withPart, type Lesson } from './lesson';
import type { Scene } from './scene';
import { KITS } from './topic';

function replyTo(dice: AnyThrow, total: number): string {
  return totalOf(dice) === total
    ? 'We have that one already.'
    : `${numberSentence(dice)}. Look for a ${totalOf(dice) < total ? 'bigger' : 'smaller'} total.`;
}

function scene({ hunt }: Lesson): Scene {
  const step = huntStep(hunt);
  const { total, found, faces } = step;
  const withDice = `with ${FACES_NAMES[faces].toLowerCase()}`;
  const stray = hunt.stray && { dice: hunt.stray, reply: replyTo(hunt.stray, total) };
  const all = found.length > 1 ? `All ${found.length} ways` : 'The only way';
  const [line, forward] = isSettled(hunt)
    ? [`${all} ${withDice}!`, 'Next total']
    : hunt.showsLeft
      ? [`${stillToFind(step).length} left to find`, 'Show one']
      : found.length > 0
        ? [`${found.length} found. Is there another?`, 'Find out']
        : ['How many can we find?', 'Show one'];
  return {
    headline: `Find every way to make ${total}`,
    context: isSettled(hunt) ? undefined : withDice,
    line,
    forward,
    board: { kind: 'hunt', kit: KITS[faces], found, stray },
  };
}

export const HUNT: Activity = {
  name: 'Find all the ways',
  forward: (lesson) => withPart(lesson, 'hunt', huntForward),
  back: (lesson) => withPart(lesson, 'hunt', huntBack),
  scene,
  link: ({ hunt }) => ({
    total: unlessUsual(huntStep(hunt).total, USUAL_LESSON.total),
    faces: unlessUsual(huntStep(hunt).faces, '1-6'),
    left: unlessUsual(hunt.showsLeft, USUAL_LESSON.showsLeft),
  }),
  tools({ hunt }, _, desk) {
    const { total, faces } = huntStep(hunt);
    const totals = totalsOf(faces);
    return [
      {
        label: 'Total',
        options: totals.map((each) => `Make ${each}`),
        chosen: totals.indexOf(total),
        onChoose: (index) => desk.change({ hunt: huntFor(hunt, totals[index]!) }),
      },
      {
        ...menuOf('Dice', FACES_NAMES, faces, (faces) =>
          desk.change({ hunt: huntFor(hunt, total, faces) }),
        ),
        folded: true,
      },
      {
        label: 'Hide how many are left',
        folded: true,
        pressed: !hunt.showsLeft,
        onPress: () => desk.change({ hunt: { ...hunt, showsLeft: !hunt.showsLeft } }),
      },
    ];
  },
  work({ hunt }) {
    const { total, faces } = huntStep(hunt);
    return {
      steps: hunt.at,
      told: `Ways to make ${total} with ${FACES_NAMES[faces].toLowerCase()}`,
    };
  },
  settings: [],
  choose: (lesson, dice) => ({ ...lesson, hunt: guessThrow(lesson.hunt, dice) }),
};
