import * as add from '@activities/add/activity';
import * as race from '@activities/race/activity';
import { CLASSROOM, stateOnShow, withState } from '@components/classroom/session';

export const fromLink = (search) => CLASSROOM.link.read(search).state;
export const sceneOf = CLASSROOM.scene;
export const stepLesson = (lesson, forward) => CLASSROOM.step(lesson, forward ? 'forward' : 'back');
export const chooseDice = (lesson, dice) =>
  withState(lesson, { add, race }[lesson.activity].pickDice(stateOnShow(lesson), dice));
export const changed = (lesson, part) => withState(lesson, { ...stateOnShow(lesson), ...part });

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
  const tool = CLASSROOM.tools(lesson).find((each) => each.label === label);
  return option ? tool.onChoose(tool.options.indexOf(option)) : tool.onPress();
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
