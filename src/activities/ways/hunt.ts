import { isComplete, stillToFind, tryThrow, type Finds, type Quarry } from '@lib/hunt';
import { totalsWith, type AnyThrow } from '@lib/rules';
import { KITS, type Faces } from '@lib/sums';

export interface HuntStep extends Finds {
  readonly total: number;
  readonly faces: Faces;
}

/** "Find all the ways": every step so far, and the one on show. */
export interface Hunt {
  readonly steps: readonly HuntStep[];
  readonly at: number;
  readonly showsLeft: boolean;
  /** A guess that found nothing new, answered until the hunt moves on. */
  readonly stray?: AnyThrow;
}

export function huntStep({ steps, at }: Hunt): HuntStep {
  return steps[at]!;
}

export function totalsOf(faces: Faces): number[] {
  return totalsWith(KITS[faces]);
}

function quarryOf({ total, faces }: HuntStep): Quarry {
  return { event: { kind: 'total', value: total }, rules: { dice: KITS[faces] } };
}

export function waysLeft(step: HuntStep): AnyThrow[] {
  return stillToFind(step, quarryOf(step));
}

/** Whether the class knows that every way has been found. A count on show always tells them. */
export function isSettled(hunt: Hunt): boolean {
  const step = huntStep(hunt);
  return isComplete({ ...step, told: hunt.showsLeft || step.told }, quarryOf(step));
}

const moveTo = (hunt: Hunt, at: number): Hunt => ({ ...hunt, at, stray: undefined });

function goTo(hunt: Hunt, step: HuntStep): Hunt {
  return moveTo({ ...hunt, steps: [...hunt.steps.slice(0, hunt.at + 1), step] }, hunt.at + 1);
}

/** Starts on another total: the nearest that these dice can make. */
export function huntFor(hunt: Hunt, wanted: number, faces: Faces = huntStep(hunt).faces): Hunt {
  const totals = totalsOf(faces);
  const total = Math.min(Math.max(wanted, totals[0]!), totals.at(-1)!);
  return goTo(hunt, { total, faces, found: [] });
}

export function guessThrow(hunt: Hunt, dice: AnyThrow): Hunt {
  const step = huntStep(hunt);
  const next = tryThrow(step, quarryOf(step), dice);
  return next ? goTo(hunt, next) : { ...hunt, stray: dice };
}

/** Reveals one more way, or moves on to the next total when all are found. */
export function huntForward(hunt: Hunt): Hunt {
  if (hunt.at + 1 < hunt.steps.length) return moveTo(hunt, hunt.at + 1);
  const step = huntStep(hunt);
  const [next] = waysLeft(step);
  if (next) return guessThrow(hunt, next);
  if (!isSettled(hunt)) return goTo(hunt, { ...step, told: true });
  const totals = totalsOf(step.faces);
  return huntFor(hunt, totals.find((total) => total > step.total) ?? totals[0]!);
}

export function huntBack(hunt: Hunt): Hunt | undefined {
  return hunt.at > 0 ? moveTo(hunt, hunt.at - 1) : undefined;
}
