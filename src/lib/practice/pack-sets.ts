// A set as choices. Each leans on the one before it, which is usually from the same tablet.
import { ALL_FACTS, indexOfFact } from '@lib/addition';
import { fromDigits, toDigits } from './digits';
import { count, flag, type Choice, type Unpacking } from './packing';
import {
  answersOf,
  lengthOf,
  secondOf,
  serialOf,
  SET_LENGTH,
  setId,
  TAG_WIDTH,
  tagOf,
  TIME_WIDTH,
  withAnswer,
  type Answer,
  type PracticeSet,
} from './sets';

type Before = Pick<PracticeSet, 'id'>;

const TAGS = 64 ** TAG_WIDTH;
const SECONDS = 64 ** TIME_WIDTH;
/** Answers mostly come in the first few seconds, so each further band costs a little more. */
const BAND = 6;
const LONGEST_SET = 1000;

export const packTag = (tag: string): Choice => [fromDigits(tag), TAGS];
export const unpackTag = (from: Unpacking): string => toDigits(from.choice(TAGS), TAG_WIDTH);

function packPupil(id: string, listed: readonly string[]): Choice[] {
  const place = listed.indexOf(id) + 1;
  return [[place, listed.length + 1], ...(place ? [] : count(parseInt(id, 36), 64))];
}

function unpackPupil(from: Unpacking, listed: readonly string[]): string {
  return listed[from.choice(listed.length + 1) - 1] ?? from.count(64).toString(36).toUpperCase();
}

function packAnswer({ fact, seconds = -1 }: Answer): Choice[] {
  const bands = Array<Choice>(Math.floor((seconds + 1) / BAND)).fill(flag(true));
  return [
    [indexOfFact(fact), ALL_FACTS.length],
    [(seconds + 1) % BAND, BAND],
    ...bands,
    flag(false),
  ];
}

function unpackAnswer(from: Unpacking): Answer {
  const fact = ALL_FACTS[from.choice(ALL_FACTS.length)]!;
  let seconds = from.choice(BAND) - 1;
  while (from.flag()) seconds += BAND;
  return seconds < 0 ? { fact } : { fact, seconds };
}

export function packSet(set: PracticeSet, before: Before, listed: readonly string[]): Choice[] {
  const follows = tagOf(set) === tagOf(before) && serialOf(set) === serialOf(before) + 1;
  const sameTag = tagOf(set) === tagOf(before);
  const minutes = (secondOf(set) - secondOf(before)) / 60;
  const later = Number.isInteger(minutes) && minutes >= 0;
  const plain = !set.game && lengthOf(set) === SET_LENGTH && !set.moves && set.first === set.pupil;
  const choices: Choice[] = [flag(follows)];
  if (!follows)
    choices.push(
      flag(sameTag),
      ...(sameTag ? [] : [packTag(tagOf(set))]),
      ...count(serialOf(set), 32),
    );
  choices.push(flag(later), ...(later ? count(minutes, 32) : [[secondOf(set), SECONDS] as const]));
  choices.push(...packPupil(set.pupil, listed), flag(plain));
  if (!plain) {
    choices.push(flag(set.game), ...count(lengthOf(set), 16), ...count(set.moves, 2));
    choices.push(flag(!!set.first), ...(set.first ? packPupil(set.first, listed) : []));
  }
  return [...choices, ...answersOf(set).flatMap(packAnswer)];
}

export function unpackSet(from: Unpacking, before: Before, listed: readonly string[]): PracticeSet {
  const follows = from.flag();
  const tag = follows || from.flag() ? tagOf(before) : unpackTag(from);
  const serial = follows ? serialOf(before) + 1 : from.count(32);
  const second = from.flag() ? secondOf(before) + 60 * from.count(32) : from.choice(SECONDS);
  const pupil = unpackPupil(from, listed);
  const plain = from.flag();
  const game = !plain && from.flag();
  const length = plain ? SET_LENGTH : Math.min(from.count(16), LONGEST_SET);
  const moves = plain ? 0 : from.count(2);
  const first = plain ? pupil : from.flag() ? unpackPupil(from, listed) : undefined;
  const empty = { id: setId(second, tag, serial), game, pupil, answers: '', moves, first };
  return Array.from({ length }, () => unpackAnswer(from)).reduce<PracticeSet>(withAnswer, empty);
}
