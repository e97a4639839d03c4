import {
  factsOf,
  indexOfFact,
  questionOf,
  type DiceLook,
  type Fact,
  type Family,
  type Problem,
} from '@lib/addition';
import type { Device } from '@lib/platform';
import { sum } from '@lib/rules';
import { PRACTICE_LINK } from './link';
import { progressOf, type Progress } from './progress';
import { keepSet, readSets, storeIdOf, type Learner } from './records';
import { isHome } from './register';
import { lookOf, nextFact } from './scheduler';
import { answersOf, SET_LENGTH, timeOf, withAnswer, type PracticeSet } from './sets';
import { BOOKMARKS } from './stores';
import { beginSet, readTablet, secondNow } from './tablet';
import { dayOf, timelineOf } from './timeline';
import { holdTurn } from './turns';

const NOTE = 'practice-set';

/** What a link keeps the sums to. */
export interface Focus {
  readonly family?: Family;
  readonly facts?: readonly Fact[];
}

export interface Asking {
  readonly fact: Fact;
  readonly question: Problem;
  readonly answer: number;
  readonly look: DiceLook;
  /** Wrong numbers so far. One brings the picture, and two the answer. */
  readonly tried: readonly number[];
}

/** One child at one set. It is worked out from storage each time, so a reload loses nothing. */
export interface Sitting {
  readonly learner: Learner;
  readonly focus: Focus;
  /** Absent until the first answer. */
  readonly set?: PracticeSet;
  /** How far the hand has moved. */
  readonly hours: number;
  /** Absent once the set is finished. */
  readonly asking?: Asking;
  /** The child's whole record, and what it says of each fact. */
  readonly sets: readonly PracticeSet[];
  readonly progress: Progress;
}

const focusKey = ({ family, facts }: Focus): string => PRACTICE_LINK.query({ family, facts });

/** Always the same way. In reading order, each answer would be one on from the last. */
function shuffled(facts: readonly Fact[]): Fact[] {
  const place = (fact: Fact): number => indexOfFact(fact) ** 3 % 131;
  return [...facts].sort((one, other) => place(one) - place(other));
}

/** Today's unfinished set carries on. A finished one stays on show only for the tab that did it. */
export function openSitting(device: Device, learner: Learner, focus: Focus): Sitting {
  const sets = readSets(device, learner);
  const progress = progressOf(timelineOf(sets, device.now(), readTablet(device).tag));
  const today = dayOf(secondNow(device) * 1000);
  const mark = device.vault.open(BOOKMARKS).read(storeIdOf(learner));
  const marked =
    mark?.focus === focusKey(focus) ? sets.find(({ id }) => id === mark.set) : undefined;
  const set = marked && dayOf(timeOf(marked)) === today ? marked : undefined;
  const given = set ? answersOf(set) : [];
  // With storage full, one of the two may have been saved without the other.
  const tried = set && given.at(-1)!.seconds === undefined ? mark!.tried : [];
  const hours = given.length - Math.sign(tried.length);

  const ask = (fact: Fact, wrong: readonly number[]): Asking => {
    const question = questionOf(fact, focus.family);
    const answer = question.missing ? fact[1] : sum(fact);
    return { fact, question, answer, look: lookOf(progress[indexOfFact(fact)]!), tried: wrong };
  };
  const only = focus.facts ?? (focus.family && shuffled(factsOf(focus.family)));
  const base = { learner, focus, sets, progress };

  if (tried.length > 0) return { ...base, set, hours, asking: ask(given.at(-1)!.fact, tried) };
  if (hours < SET_LENGTH)
    return { ...base, set, hours, asking: ask(nextFact(progress, given, today, only), []) };
  if (device.recall(NOTE) === set!.id) return { ...base, set, hours };
  return { ...base, hours: 0, asking: ask(nextFact(progress, [], today, only), []) };
}

/** Takes a number, and says whether it was right. Only the first try at a sum is recorded. */
export function giveAnswer(
  device: Device,
  sitting: Sitting,
  value: number,
  seconds: number,
): boolean {
  const { learner, focus, asking } = sitting;
  if (!asking) return false;
  const right = value === asking.answer;
  const set = sitting.set ?? beginSet(device, learner.pupil, false);
  if (asking.tried.length === 0) {
    keepSet(
      device,
      learner.classId,
      withAnswer(set, { fact: asking.fact, seconds: right ? seconds : undefined }),
    );
  }
  const tried = right ? [] : [...new Set([...asking.tried, value])];
  device.vault
    .open(BOOKMARKS)
    .write({ set: set.id, focus: focusKey(focus), tried }, storeIdOf(learner));
  holdTurn(device, learner);
  device.note(NOTE, set.id);
  return right;
}

/** Puts a finished set away, so that the next begins. */
export function closeSitting(device: Device, { learner }: Sitting): void {
  device.vault.open(BOOKMARKS).remove(storeIdOf(learner));
  // The next set is the class's, if the device has joined one meanwhile.
  if (isHome({ id: learner.classId })) holdTurn(device);
}
