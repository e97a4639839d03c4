import { ALL_FACTS, indexOfFact, type Fact } from '@lib/addition';
import { sum } from '@lib/rules';
import { answersOf, LONGEST, serialOf, tagOf, timeOf, type Answer } from './sets';
import { dayOf, type Placed } from './timeline';

export const STANDINGS = ['known', 'getting there', 'shaky', 'not met'] as const;
export type Standing = (typeof STANDINGS)[number];

/** An answer is quick within this long of the child's own brisk pace: some hands are slow. */
const THINKING_SECONDS = 3;
const QUICK_SECONDS = { min: 5, max: 10 };
const DAYS_TO_KNOW = 2;
/** A miss with no date may be later than the answers that seem to follow it, so it takes more. */
const DAYS_TO_OUTWEIGH = 10;

/** What one child's answers say about one fact. */
export interface FactProgress {
  readonly fact: Fact;
  standing: Standing;
  asked: number;
  /** Rises with each answer of the child's, whatever the fact. */
  lastTurn: number;
  /** The day of the last answer, by its device's calendar. */
  lastDay: number;
  /** It came quickly the first time, so it was not learnt here. */
  atOnce: boolean;
  /** On how many days it has been missed since it was last right at the start of one. */
  daysMissed: number;
  /** The last answer took time. A total in the game never counts as slow: play has its pauses. */
  slow: boolean;
  /** Right answers since the last miss. */
  run: number;
}

/** The 121 facts, in the order of `ALL_FACTS`. */
export type Progress = readonly Readonly<FactProgress>[];

/** The child's brisk pace is the time within which a quarter of their right answers come. */
function quickLimit(answers: readonly (readonly Answer[])[]): number {
  const taking = Array<number>(LONGEST + 1).fill(0);
  for (const set of answers)
    for (const { seconds } of set) if (seconds !== undefined) taking[seconds]!++;
  let left = sum(taking) / 4;
  const brisk = taking.findIndex((count) => (left -= count) <= 0);
  return Math.min(QUICK_SECONDS.max, Math.max(QUICK_SECONDS.min, brisk + THINKING_SECONDS));
}

function surelyFollows({ set }: Placed, miss?: Placed): boolean {
  return !miss?.adrift || (serialOf(set) > 0 && tagOf(set) === tagOf(miss.set));
}

/**
 * A miss makes a fact shaky until it is right on a later day. It is known once it has come quickly
 * on two separate days since.
 */
export function progressOf(timeline: readonly Placed[]): Progress {
  const answers = timeline.map(({ set }) => answersOf(set));
  const limit = quickLimit(answers.filter((_, place) => !timeline[place]!.set.game));
  const facts = ALL_FACTS.map((fact) => ({
    fact,
    standing: 'not met' as Standing,
    asked: 0,
    lastTurn: 0,
    lastDay: -1,
    atOnce: false,
    daysMissed: 0,
    slow: false,
    run: 0,
    askedOn: -1,
    missedOn: -1,
    quickOn: -1,
    quickDays: 0,
    /** Quick days that are sure to have come after the last miss. */
    sureDays: 0,
    miss: undefined as Placed | undefined,
    /** Right days still needed before misses with no date stop making it shaky: two for each. */
    owed: 0,
  }));

  let turn = 0;
  timeline.forEach((placed, place) => {
    const { set, day } = placed;
    const date = dayOf(timeOf(set));
    for (const { fact, seconds } of answers[place]!) {
      const seen = facts[indexOfFact(fact)]!;
      const quick = seconds !== undefined && seconds <= limit;
      if (seen.asked++ === 0) seen.atOnce = quick;
      seen.lastTurn = ++turn;
      const firstToday = day !== seen.askedOn;
      seen.askedOn = day;
      seen.lastDay = date;
      seen.slow = !quick && (seen.slow || !set.game);
      seen.run = seconds === undefined ? 0 : seen.run + 1;
      if (day !== seen.missedOn) seen.daysMissed = seconds === undefined ? seen.daysMissed + 1 : 0;
      if (seconds === undefined)
        [seen.miss, seen.missedOn, seen.quickDays, seen.sureDays] = [placed, day, 0, 0];
      if (quick && day > Math.max(seen.missedOn, seen.quickOn)) {
        seen.quickOn = day;
        seen.quickDays++;
        if (surelyFollows(placed, seen.miss)) seen.sureDays++;
      }
      if (seconds === undefined) seen.owed = placed.adrift ? 2 * seen.daysMissed : 0;
      else if (firstToday) seen.owed = surelyFollows(placed, seen.miss) ? 0 : seen.owed - 1;
      const known = seen.sureDays >= DAYS_TO_KNOW || seen.quickDays >= DAYS_TO_OUTWEIGH;
      seen.standing =
        day === seen.missedOn || seen.owed > 0 ? 'shaky' : known ? 'known' : 'getting there';
    }
  });
  return facts;
}

export function factsThatAre(standing: Standing, progress: Progress): Fact[] {
  return progress.filter((each) => each.standing === standing).map(({ fact }) => fact);
}

/** One square of a map. */
export interface MapCell {
  readonly fact: Fact;
  readonly standing: Standing;
  /** On a class's map, the pupils for whom it is shaky. */
  readonly shakyFor?: readonly string[];
}
