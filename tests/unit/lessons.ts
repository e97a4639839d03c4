import { createLesson, readLessonLink, sceneOf, stepLesson, toolsOf } from '@lib/classroom';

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
    .board.dice.map(({ value }) => value)
    .join('');

/** The lesson after one of its tools is pressed, or an option is chosen from it. */
export function use(lesson, label, option) {
  let next;
  const tool = toolsOf(lesson, sceneOf(lesson), {
    change: (part) => (next = { ...lesson, ...part }),
  }).find((each) => each.label === label);
  if (option) tool.onChoose(tool.options.indexOf(option));
  else tool.onPress();
  return next;
}

/** The lesson at the next answer. */
export function answered(lesson) {
  do lesson = stepLesson(lesson, true);
  while (!sceneOf(lesson).board.step?.answered);
  return lesson;
}

/** The dice of the next sums, such as "8.5". */
export function dealt(lesson, count) {
  return Array.from({ length: count }, () =>
    sceneOf((lesson = answered(lesson)))
      .board.step.terms.map(({ value }) => value)
      .join('.'),
  );
}
