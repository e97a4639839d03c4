import { unlessUsual } from '@lib/platform';
import { totalOf, TOTALS, type Throw } from '@lib/rules';
import { numberSentence } from '@lib/text';
import type { Activity } from './activity';
import { guessThrow, huntBack, huntFor, huntForward, huntStep, stillToFind } from './hunt';
import { USUAL_LESSON, withPart, type Lesson } from './lesson';
import type { Scene } from './scene';

function replyTo(dice: Throw, total: number): string {
  return totalOf(dice) === total
    ? 'We have that one already.'
    : `${numberSentence(dice)}. Look for a ${totalOf(dice) < total ? 'bigger' : 'smaller'} total.`;
}

function scene({ hunt }: Lesson): Scene {
  const step = huntStep(hunt);
  const { total, found } = step;
  const left = stillToFind(step).length;
  const all = found.length > 1 ? `All ${found.length} ways found!` : 'That is the only way!';
  const stray = hunt.stray && { dice: hunt.stray, reply: replyTo(hunt.stray, total) };
  return {
    headline: `Find every way to make ${total}`,
    line: left > 0 ? `${left} left to find` : all,
    forward: left > 0 ? 'Show one' : 'Next total',
    board: { kind: 'hunt', found, stray },
  };
}

export const HUNT: Activity = {
  name: 'Find all the ways',
  forward: (lesson) => withPart(lesson, 'hunt', huntForward),
  back: (lesson) => withPart(lesson, 'hunt', huntBack),
  scene,
  link: ({ hunt }) => ({ total: unlessUsual(huntStep(hunt).total, USUAL_LESSON.total) }),
  tools: ({ hunt }, desk) => [
    {
      label: 'Total',
      options: TOTALS.map((total) => `Make ${total}`),
      chosen: TOTALS.indexOf(huntStep(hunt).total),
      onChoose: (index) => desk.change({ hunt: huntFor(hunt, TOTALS[index]!) }),
    },
  ],
  work: ({ hunt }) => ({ steps: hunt.at, told: `Ways to make ${huntStep(hunt).total}` }),
  settings: [],
  choose: (lesson, dice) => ({ ...lesson, hunt: guessThrow(lesson.hunt, dice) }),
};
