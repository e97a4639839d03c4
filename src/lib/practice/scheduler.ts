import { FAMILIES, familyOf, indexOfFact, type DiceLook, type Fact } from '@lib/addition';
import { sum } from '@lib/rules';
import { likelyKnown, worthATry } from './likely';
import type { FactProgress, Progress } from './progress';
import { SET_LENGTH, type Answer } from './sets';

/** How many facts may be being learnt at once, and how many may be new in one set. */
const AT_A_TIME = 4;
/** A missed fact comes back this many sums later. */
const RETURN_AFTER = 3;
/** After this many misses, counting those still to come back, the rest of a set is easy. */
const ENOUGH_MISSES = 4;
/** Facts that have been missed on this many days need teaching, and take turns at one a set. */
const STUCK_AFTER = 2;
/** How probably a child must know an unmet fact for it to count as easy; and late in a hard set. */
const LIKELY = 0.55;
const ALL_BUT_SURE = 0.8;

type Facts = readonly FactProgress[];

const isMet = ({ asked }: FactProgress): boolean => asked > 0;
const isFluent = (each: FactProgress): boolean => !each.slow && each.standing !== 'shaky';
/** Three right in a row will do for a child who is never quick. */
const isBeingLearnt = (each: FactProgress): boolean =>
  each.standing === 'shaky' || (each.slow && each.run < 3);

/** The fact with the lowest score. Later scores break ties. */
function lowest(
  facts: Facts,
  ...scores: ((each: FactProgress) => number)[]
): FactProgress | undefined {
  const order = (one: FactProgress, other: FactProgress): number =>
    scores.reduce((verdict, score) => verdict || score(one) - score(other), 0);
  return [...facts].sort(order)[0];
}
const longestAgo = ({ lastTurn }: FactProgress): number => lastTurn;
const easiest = ({ fact }: FactProgress): number => sum(fact);
const hardest = (each: FactProgress): number => -easiest(each);

/** The next fact of the first family not yet passed, and one that was skipped in a passed family. */
function newFacts(progress: Progress): { next?: FactProgress; skipped?: FactProgress } {
  let skipped: FactProgress | undefined;
  for (const family of FAMILIES) {
    const members = progress.filter(({ fact }) => familyOf(fact) === family);
    const met = members.filter(isMet);
    const unmet = members.filter((each) => !isMet(each));
    const fluent = met.filter(isFluent).length;
    const passed = unmet.length === 0 || (fluent >= 2 && 3 * fluent >= 2 * met.length);
    // A quick answer to a family's easiest fact brings its hardest.
    if (!passed)
      return {
        next: lowest(unmet, fluent > 0 && fluent === met.length ? hardest : easiest),
        skipped,
      };
    skipped = lowest(unmet, hardest) ?? skipped;
  }
  return { skipped };
}

const isSame = (one: { fact: Fact }, other: { fact: Fact }): boolean =>
  indexOfFact(one.fact) === indexOfFact(other.fact);
const isMiss = ({ seconds }: Answer): boolean => seconds === undefined;
const knownLast = ({ standing }: FactProgress): number => Number(standing === 'known');
const shakyFirst = ({ standing }: FactProgress): number => Number(standing !== 'shaky');

/** Misses that have yet to come back. A second miss of one fact is left for another set. */
function stillOwed(given: readonly Answer[]): Answer[] {
  return given.filter((answer) => {
    const tries = given.filter((each) => isSame(each, answer));
    return isMiss(answer) && isMiss(tries.at(-1)!) && tries.filter(isMiss).length === 1;
  });
}

/**
 * The next sum for a child, whose `progress` includes the answers `given` so far in this set.
 * `only` keeps to chosen facts. The rule is explained in `docs/practice.md`.
 */
export function nextFact(
  progress: Progress,
  given: readonly Answer[],
  today: number,
  only?: readonly Fact[],
): Fact {
  const owed = stillOwed(given);
  const due = owed[0] && given.indexOf(owed[0]) + RETURN_AFTER <= given.length;
  if (due || owed.length >= SET_LENGTH - given.length) return owed[0]!.fact;

  const timesGiven = (each: FactProgress): number =>
    given.filter((answer) => isSame(answer, each)).length;
  const justAsked = (each: FactProgress): number =>
    Number([...owed, ...given.slice(-1)].some((answer) => isSame(answer, each)));
  if (only) {
    const chosen = only.map((fact) => progress[indexOfFact(fact)]!);
    return lowest(chosen, justAsked, timesGiven, shakyFirst, knownLast, longestAgo)!.fact;
  }

  const met = progress.filter(isMet);
  const waiting = met.filter((each) => timesGiven(each) === 0);
  const learning = met.filter(isBeingLearnt).length;
  // Another miss would be one too many, or would have no room to come back.
  const stretched =
    given.filter(isMiss).length + owed.length >= ENOUGH_MISSES ||
    given.length + owed.length + 1 >= SET_LENGTH;
  const roomInSet = met.filter((each) => each.asked === timesGiven(each)).length < AT_A_TIME;

  const { next, skipped } = newFacts(progress);
  const flying = learning <= 1 && !(stretched && owed.length > 0) ? next : undefined;
  const fresh = roomInSet && !stretched && learning < AT_A_TIME ? (next ?? skipped) : undefined;
  const isStuck = ({ daysMissed }: FactProgress): boolean => daysMissed >= STUCK_AFTER;
  const hadStuck = met.some((each) => isStuck(each) && timesGiven(each) > 0);
  const again = stretched
    ? undefined
    : lowest(
        waiting.filter((each) => isBeingLearnt(each) && !(hadStuck && isStuck(each))),
        (each) => Number(isStuck(each)),
        shakyFirst,
        longestAgo,
      );
  const settled = waiting.filter((each) => !isBeingLearnt(each));
  const review = lowest(settled, (each) => Number(each.lastDay === today), knownLast, longestAgo);
  const repeat = lowest(met, justAsked, ({ run }) => Number(run === 0), timesGiven, longestAgo);
  const toConfirm = settled.filter((each) => each.standing !== 'known' && each.lastDay !== today);
  const confirming = toConfirm.length > 0 ? review : undefined;
  const overdue = toConfirm.length > SET_LENGTH ? review : undefined;

  // Whatever is holding a child up, they go on showing what else they know.
  const likely = likelyKnown(progress, stretched ? ALL_BUT_SURE : LIKELY);
  const nothingEasy = learning === met.length && met.some(({ lastDay }) => lastDay !== today);
  const heldUp = nothingEasy || (learning >= AT_A_TIME && met.some(isStuck));
  const trial = heldUp && !stretched ? worthATry(progress) : undefined;

  // Easy sums alternate with hard ones, and the hard ones are new and old by turns.
  const turns = [
    [flying, overdue, likely, review, trial, fresh, again],
    [flying, trial, fresh, again, likely, review],
    [flying, confirming, likely, review, fresh, again],
    [again, flying, fresh, trial, confirming, likely, review],
  ];
  return (turns[given.length % turns.length]!.find(Boolean) ?? repeat)!.fact;
}

/** Dots give way to numerals as a fact settles. More than six dots would only invite counting. */
export function lookOf({ fact, run }: FactProgress): DiceLook {
  return run >= 2 ? 'numerals' : run === 1 || Math.max(...fact) > 6 ? 'larger' : 'dots';
}
