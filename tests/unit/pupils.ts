import { nameFact } from '@lib/addition';
import { closeSitting, giveAnswer, openSitting, setId, withAnswer } from '@lib/practice';

export const DAY = 86_400_000;
export const AT_HOME = { code: 'HOME', pupil: 0 };

/** A scripted pupil gives the seconds that a fact takes them, or nothing for a miss. */
export const missing =
  (...names) =>
  (fact) =>
    names.includes(nameFact(fact)) ? undefined : 2;

/** Takes a pupil once round the clock, and returns what they were asked. */
export function doSet(device, pupil, learner = AT_HOME, focus = {}) {
  const asked = [];
  let sitting;
  while ((sitting = openSitting(device, learner, focus)).asking) {
    const { fact, answer, tried, look } = sitting.asking;
    const seconds = tried.length > 0 ? 9 : pupil(fact);
    if (tried.length === 0)
      asked.push({ fact, name: nameFact(fact), look, right: seconds !== undefined });
    giveAnswer(device, sitting, seconds === undefined ? (answer + 1) % 21 : answer, seconds);
  }
  closeSitting(device, sitting);
  return asked;
}

const FIRST_DAY = Date.UTC(2027, 0, 4, 9) / 1000;

/** A set from its answers, each `[fact, seconds]`. */
export function setOf(day, pupil, answers, tag = 'test') {
  const empty = {
    id: setId(FIRST_DAY + (day * DAY) / 1000 + pupil, tag),
    game: false,
    pupil,
    answers: '',
    changed: 0,
  };
  return answers.reduce((set, [fact, seconds]) => withAnswer(set, { fact, seconds }), empty);
}
