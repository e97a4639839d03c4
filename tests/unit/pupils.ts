import { nameFact } from '@lib/addition';
import * as practice from '@lib/practice';
import * as records from '@lib/practice-records';
import { closeSitting, giveAnswer, openSitting, setId, withAnswer } from '@lib/practice';

export const DAY = 86_400_000;
export const AT_HOME = { classId: 'HOME', pupil: '0' };
export const FIRST_DAY = Date.UTC(2027, 0, 4, 9);
/** After every set that a test makes. */
export const LATER = FIRST_DAY + 300 * DAY;

export const classOf = (id, names, title = '') => ({
  ...(typeof names === 'number'
    ? practice.registerOf(id, names)
    : practice.registerOf(id, names.length, names)),
  title,
});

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

/** A set from its answers, each `[fact, seconds]`. */
export function setOf(day, number, answers, tag = 'test') {
  const pupil = String(number);
  const place = parseInt(pupil);
  const id = setId((FIRST_DAY + day * DAY) / 1000 + 60 * place, tag, day * 50 + place + 1);
  const empty = { id, game: false, pupil, first: pupil, answers: '', moves: 0, sent: false };
  return answers.reduce((set, [fact, seconds]) => withAnswer(set, { fact, seconds }), empty);
}

export const progressIn = (sets) => practice.progressOf(practice.timelineOf(sets, LATER));

/** A whole class as a device would hand it over in a file. */
export const fileOf = (register, sets = [], marks = []) =>
  records.readHandOver(records.writeFile({ classes: [{ register, sets, marks }] }));

export const ADDRESS = `https://example.org/teach/class/${records.FRAGMENT}`;

/** The links or codes in which a device hands over what is new, or else everything. */
export function linksFrom(device, { everything, way = 'link', classId } = {}) {
  const register = classId
    ? practice.findRegister(device, classId)
    : practice.currentRegister(device);
  const all = practice.readClassSets(device, register.id);
  const sets = everything ? all : practice.notYetSent(all);
  return records
    .portionsToSend(device, register, sets, records.roomAfter(ADDRESS, way))
    .map((portion) => ADDRESS + practice.packResults(portion));
}

const opened = (handOver) =>
  typeof handOver === 'string' ? records.readHandOver(handOver) : handOver;
export const accept = (device, handOver, answers = {}, also = []) =>
  records.acceptHandOver(device, opened(handOver), [answers], also);
export const preview = (device, handOver, answers = {}) =>
  records.previewHandOver(device, opened(handOver), [answers], []);

export const visitBy = (device, search) =>
  practice.beginVisit(device, practice.PRACTICE_LINK.read(search).values);
