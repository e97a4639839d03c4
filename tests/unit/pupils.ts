import { nameFact } from '@lib/addition';
import { closeSitting, giveAnswer, openSitting } from '@lib/practice';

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
