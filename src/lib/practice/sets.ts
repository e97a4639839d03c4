import { ALL_FACTS, indexOfFact, type Fact } from '@lib/addition';
import { fromDigits, toDigits } from './digits';

export const SET_LENGTH = 12;
/** Stands in for the pupil of a removed set, which is remembered so that no merge brings it back. */
export const REMOVED = '63';

/** Answers are timed in whole seconds, up to this many. */
export const LONGEST = 30;
const MISSED = LONGEST + 1;
const OUTCOMES = MISSED + 1;

export const TIME_WIDTH = 6;
export const TAG_WIDTH = 4;
const SERIAL_WIDTH = 3;
export const SERIALS = 64 ** SERIAL_WIDTH;

/** A first try at a sum. */
export interface Answer {
  readonly fact: Fact;
  /** Absent if it was wrong. */
  readonly seconds?: number;
}

/** Once round the clock, or a day's totals from the game. */
export interface PracticeSet {
  /** When its device believed it began, that device's tag, and its place among the device's sets. */
  readonly id: string;
  readonly game: boolean;
  readonly pupil: string;
  /** Two digits each. They stay packed, so that a year of them is quick to read. */
  readonly answers: string;
  /** Rises each time that it is moved or removed. */
  readonly moves: number;
  /** The pupil under whom it began. Format 1 did not keep that through a move. */
  readonly first?: string;
  /** Another device is known to have it as it stands. */
  readonly sent?: boolean;
}

type Identified = Pick<PracticeSet, 'id'>;

/** A set of format 1 has no place on its device, which is written as 0. */
export const setId = (second: number, tag: string, serial: number): string =>
  toDigits(second, TIME_WIDTH) + tag + (serial ? toDigits(serial, SERIAL_WIDTH) : '');
export const secondOf = ({ id }: Identified): number => fromDigits(id, 0, TIME_WIDTH);
export const timeOf = (set: Identified): number => secondOf(set) * 1000;
export const tagOf = ({ id }: Identified): string => id.slice(TIME_WIDTH, TIME_WIDTH + TAG_WIDTH);
export const serialOf = ({ id }: Identified): number =>
  fromDigits(id.slice(TIME_WIDTH + TAG_WIDTH));
export const lengthOf = ({ answers }: PracticeSet): number => answers.length / 2;
export const isLive = ({ pupil }: PracticeSet): boolean => pupil !== REMOVED;

export const compareText = (one: string, other: string): number =>
  one < other ? -1 : Number(one > other);

/** Device by device, in the order that they were done. */
export const asDone = (one: Identified, other: Identified): number =>
  compareText(tagOf(one), tagOf(other)) ||
  serialOf(one) - serialOf(other) ||
  compareText(one.id, other.id);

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
  const answers = set.answers + toDigits(indexOfFact(fact) * OUTCOMES + outcome, 2);
  return { ...set, answers, sent: false };
}

/** Gives a set to another pupil, or to `REMOVED`. */
export function reassigned(set: PracticeSet, pupil: string): PracticeSet {
  const answers = pupil === REMOVED ? '' : set.answers;
  return { ...set, pupil, answers, moves: set.moves + 1, sent: false };
}

export const notYetSent = (sets: readonly PracticeSet[]): PracticeSet[] =>
  sets.filter(({ sent }) => !sent);
