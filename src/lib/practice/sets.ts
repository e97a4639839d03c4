import { ALL_FACTS, indexOfFact, type Fact } from '@lib/addition';
import { fromDigits, toDigits } from './digits';

export const SET_LENGTH = 12;
export const MOST_PUPILS = 40;
/** The one child of a device with no register. */
export const AT_HOME = 0;
/** Stands in for the pupil of a removed set, which is remembered so that no merge brings it back. */
export const REMOVED = 63;

/** Answers are timed in whole seconds, up to this many. */
export const LONGEST = 30;
const MISSED = LONGEST + 1;
const OUTCOMES = MISSED + 1;

const TIME_WIDTH = 6;
export const TAG_WIDTH = 4;

/** A first try at a sum. */
export interface Answer {
  readonly fact: Fact;
  /** Absent if it was wrong. */
  readonly seconds?: number;
}

/** Once round the clock, or a day's totals from the game. */
export interface PracticeSet {
  /** The second in which it began, then the tag of its device. */
  readonly id: string;
  readonly game: boolean;
  readonly pupil: number;
  /** Two digits each. They stay packed, so that a year of them is quick to read. */
  readonly answers: string;
  /** The second in which it was last moved or removed, or 0. */
  readonly changed: number;
}

export const setId = (second: number, tag: string): string => toDigits(second, TIME_WIDTH) + tag;
export const secondOf = ({ id }: Pick<PracticeSet, 'id'>): number => fromDigits(id, 0, TIME_WIDTH);
export const timeOf = (set: Pick<PracticeSet, 'id'>): number => secondOf(set) * 1000;
export const tagOf = ({ id }: PracticeSet): string => id.slice(TIME_WIDTH);
export const lengthOf = ({ answers }: PracticeSet): number => answers.length / 2;
export const isLive = ({ pupil }: PracticeSet): boolean => pupil !== REMOVED;
const oldestFirst = (one: PracticeSet, other: PracticeSet): number =>
  one.id < other.id ? -1 : Number(one.id > other.id);

/** Counts days by the device's own calendar. */
export function dayOf(time: number): number {
  return Math.floor((time / 60_000 - new Date(time).getTimezoneOffset()) / (24 * 60));
}

const EVERY_ANSWER: readonly Answer[] = ALL_FACTS.flatMap((fact) =>
  Array.from({ length: OUTCOMES }, (_, seconds) =>
    seconds === MISSED ? { fact } : { fact, seconds },
  ),
);

export function answersOf({ answers }: PracticeSet): Answer[] {
  const all: Answer[] = [];
  for (let at = 0; at < answers.length; at += 2)
    all.push(EVERY_ANSWER[fromDigits(answers, at, 2)]!);
  return all;
}

export function withAnswer(set: PracticeSet, { fact, seconds }: Answer): PracticeSet {
  const outcome =
    seconds === undefined ? MISSED : Math.min(LONGEST, Math.max(0, Math.round(seconds)));
  return { ...set, answers: set.answers + toDigits(indexOfFact(fact) * OUTCOMES + outcome, 2) };
}

/** Gives a set to another pupil, or to `REMOVED`. The change outranks earlier ones on any clock. */
export function reassigned(set: PracticeSet, pupil: number, now: number): PracticeSet {
  const changed = Math.max(Math.floor(now / 1000), set.changed + 1);
  return { ...set, pupil, changed, answers: pupil === REMOVED ? '' : set.answers };
}

/** Two copies of one set as one. Any order or repetition of copies gives the same. */
function join(one: PracticeSet, other: PracticeSet): PracticeSet {
  const ahead =
    Number(isLive(other)) - Number(isLive(one)) ||
    one.changed - other.changed ||
    one.pupil - other.pupil;
  const latest = ahead > 0 ? one : other;
  const fuller = lengthOf(one) - lengthOf(other) || Number(one.answers > other.answers);
  return isLive(latest) ? { ...latest, answers: (fuller > 0 ? one : other).answers } : latest;
}

export function mergeSets(sets: readonly PracticeSet[]): PracticeSet[] {
  const byId = new Map<string, PracticeSet>();
  for (const set of sets) byId.set(set.id, byId.has(set.id) ? join(byId.get(set.id)!, set) : set);
  return [...byId.values()].sort(oldestFirst);
}

/** A set as one word, the same in storage, files and links. */
export function writeSet({ id, game, pupil, answers, changed }: PracticeSet): string {
  const change = changed ? `~${toDigits(changed, TIME_WIDTH)}` : '';
  return `${id}${game ? 'g' : 's'}${toDigits(pupil, 1)}${answers}${change}`;
}

/** The answer's alternatives stop at the last of `EVERY_ANSWER`. */
const WORD = /^([\w-]{10})([sg])([\w-])((?:[-0-9A-Z_a-v][\w-]|w[-0-9A-U])*)(?:~([\w-]{6}))?$/;

export function readSet(word: string): PracticeSet | undefined {
  const [, id, kind, place, answers, changed = ''] = WORD.exec(word) ?? [];
  if (!id) return undefined;
  const pupil = fromDigits(place!);
  const set = { id, game: kind === 'g', pupil, answers: answers!, changed: fromDigits(changed) };
  const sound = isLive(set) ? pupil <= MOST_PUPILS && answers !== '' : answers === '';
  return sound ? set : undefined;
}
