import { ALL_FACTS, indexOfFact, type Fact } from '@lib/addition';
import { sum } from '@lib/rules';
import { answersOf, dayOf, LONGEST, timeOf, type Answer, type PracticeSet } from './sets';

export const STANDINGS = ['known', 'getting there', 'shaky', 'not met'] as const;
export type Standing = (typeof STANDINGS)[number];

/** An answer is quick within this long of the child's own brisk pace: some hands are slow. */
const THINKING_SECONDS = 3;
const QUICK_SECONDS = { min: 5, max: 10 };
const DAYS_TO_KNOW = 2;

/** What one child's answers say about one fact. */
export interface FactProgress {
  readonly fact: Fact;
  standing: Standing;
  asked: number;
  /** Rises with each answer of the child's, whatever the fact. */
  lastTurn: number;
  lastDay: number;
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

/**
 * A miss makes a fact shaky until it is right on a later day. It is known once it has come quickly
 * on two separate days since. `sets` are one child's, oldest first.
 */
export function progressOf(sets: readonly PracticeSet[]): Progress {
  const answers = sets.map(answersOf);
  const limit = quickLimit(answers.filter((_, place) => !sets[place]!.game));
  const facts = ALL_FACTS.map((fact) => ({
    fact,
    standing: 'not met' as Standing,
    asked: 0,
    lastTurn: 0,
    lastDay: -1,
    slow: false,
    run: 0,
    missedOn: -1,
    quickOn: -1,
    quickDays: 0,
  }));

  let turn = 0;
  sets.forEach((set, place) => {
    const day = dayOf(timeOf(set));
    for (const { fact, seconds } of answers[place]!) {
      const seen = facts[indexOfFact(fact)]!;
      seen.asked++;
      seen.lastTurn = ++turn;
      seen.lastDay = day;
      const quick = seconds !== undefined && seconds <= limit;
      seen.slow = !quick && (seen.slow || !set.game);
      seen.run = seconds === undefined ? 0 : seen.run + 1;
      if (seconds === undefined) [seen.missedOn, seen.quickDays] = [day, 0];
      if (quick && day > Math.max(seen.missedOn, seen.quickOn)) {
        seen.quickOn = day;
        seen.quickDays++;
      }
      seen.standing =
        day === seen.missedOn
          ? 'shaky'
          : seen.quickDays >= DAYS_TO_KNOW
            ? 'known'
            : 'getting there';
    }
  });
  return facts;
}

export function factsThatAre(standing: Standing, progress: Progress): Fact[] {
  return progress.filter((each) => each.standing === standing).map(({ fact }) => fact);
}
