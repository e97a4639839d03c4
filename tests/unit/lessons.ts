import { createLesson, readLessonLink, sceneOf, stepLesson } from '@lib/classroom';

export function fromLink(search) {
  const { setup, dice } = readLessonLink(search);
  return createLesson(setup, dice);
}

/** The lesson, and each step from it up to `most`. */
export function walk(lesson, forward, most) {
  const path = [lesson];
  for (let next; path.length <= most && (next = stepLesson(path.at(-1), forward));) path.push(next);
  return path;
}

export const after = (search, presses) => walk(fromLink(search), true, presses).at(-1);

export const diceOn = (lesson) =>
  sceneOf(lesson)
    .board.addends.map(({ value }) => value)
    .join('');
