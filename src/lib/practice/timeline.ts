// Puts one child's sets in order. A device knows the order of its own; its clock is only a witness.
import { groupBy } from './merge-sets';
import { asDone, serialOf, tagOf, timeOf, type PracticeSet } from './sets';

export const DAY = 86_400_000;
/** Before there was any such site. */
const EARLIEST = Date.UTC(2026, 0, 1);
/** On a wrong clock, sets this close together are taken to be of one sitting. */
const ONE_SITTING = 30 * 60_000;

export interface Placed {
  readonly set: PracticeSet;
  /** Its date is possible, and fits the order of its device's other sets. */
  readonly dated: boolean;
  /** It has no date, and nothing says how late it may be among other sets. */
  readonly adrift: boolean;
  /** Rises with each new day of practice. */
  readonly day: number;
}

/** Counts days by the device's own calendar. */
export function dayOf(time: number): number {
  return Math.floor((time / 60_000 - new Date(time).getTimezoneOffset()) / (24 * 60));
}

/** If the time `now` is itself impossible, it rules nothing out. */
export const isPossible = (time: number, now: number): boolean =>
  time >= EARLIEST && (now < EARLIEST || time <= now + DAY);

/** The most sets whose dates never run backwards. Of equal choices, the one that ends earliest. */
function inStep(sets: readonly PracticeSet[]): Set<PracticeSet> {
  type Run = { set: PracticeSet; before?: Run };
  const runs: Run[] = [];
  for (const set of sets) {
    let length = runs.length;
    while (length > 0 && timeOf(runs[length - 1]!.set) > timeOf(set)) length--;
    runs[length] = { set, before: runs[length - 1] };
  }
  const kept = new Set<PracticeSet>();
  for (let run = runs.at(-1); run; run = run.before) kept.add(run.set);
  return kept;
}

type Timed = Omit<Placed, 'day'> & { readonly at: number };

/** One device's sets. An undated one counts as just after the dated one before it. */
function timed(sets: readonly PracticeSet[], now: number, comesLast: boolean): Timed[] {
  const dated = inStep([...sets].sort(asDone).filter((set) => isPossible(timeOf(set), now)));
  const isLoose = (set: PracticeSet): boolean => !serialOf(set) && !dated.has(set);
  const chain = [...sets].sort(
    (one, other) => Number(isLoose(other)) - Number(isLoose(one)) || asDone(one, other),
  );
  const lastDated = chain.map((set) => dated.has(set)).lastIndexOf(true);
  let at = 0;
  return chain.map((set, place) => {
    const trailing = place > lastDated && !isLoose(set);
    if (dated.has(set)) at = timeOf(set);
    else if (trailing && comesLast) at = Number.MAX_VALUE;
    return { set, at, dated: dated.has(set), adrift: trailing || isLoose(set) };
  });
}

function isNewDay(before: Timed, next: Timed): boolean {
  const [from, to] = [timeOf(before.set), timeOf(next.set)];
  if (before.dated && next.dated) return dayOf(from) !== dayOf(to);
  return to <= from || to - from > ONE_SITTING;
}

/** Oldest first. Sets with no date that were last done on the device `inHand` are the latest. */
export function timelineOf(sets: readonly PracticeSet[], now: number, inHand?: string): Placed[] {
  const all = [...groupBy(sets, tagOf)]
    .flatMap(([tag, own]) => timed(own, now, tag === inHand))
    .sort((one, other) => one.at - other.at);
  let day = 0;
  return all.map((each, place) => {
    if (place > 0 && isNewDay(all[place - 1]!, each)) day++;
    return { set: each.set, dated: each.dated, adrift: each.adrift, day };
  });
}
