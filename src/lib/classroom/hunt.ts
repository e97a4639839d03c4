import { indexOfThrow, throwsTotalling, totalOf, TOTALS, type Throw } from '@lib/rules';

export interface HuntStep {
  readonly total: number;
  /** In the order that they were found. */
  readonly found: readonly Throw[];
}

/** "Find all the ways": every step so far, and the one on show. */
export interface Hunt {
  readonly steps: readonly HuntStep[];
  readonly at: number;
  /** A guess that found nothing new, answered until the hunt moves on. */
  readonly stray?: Throw;
}

export function createHunt(total: number): Hunt {
  return { steps: [{ total, found: [] }], at: 0 };
}

export function huntStep({ steps, at }: Hunt): HuntStep {
  return steps[at]!;
}

export function isFound(found: readonly Throw[], dice: Throw): boolean {
  return found.some((each) => indexOfThrow(each) === indexOfThrow(dice));
}

export function stillToFind(step: HuntStep): Throw[] {
  return throwsTotalling(step.total).filter((dice) => !isFound(step.found, dice));
}

function goTo({ steps, at }: Hunt, step: HuntStep): Hunt {
  return { steps: [...steps.slice(0, at + 1), step], at: at + 1 };
}

export function huntFor(hunt: Hunt, total: number): Hunt {
  return goTo(hunt, { total, found: [] });
}

export function guessThrow(hunt: Hunt, dice: Throw): Hunt {
  const step = huntStep(hunt);
  if (totalOf(dice) !== step.total || isFound(step.found, dice)) return { ...hunt, stray: dice };
  return goTo(hunt, { ...step, found: [...step.found, dice] });
}

/** Reveals one more way, or moves on to the next total when all are found. */
export function huntForward(hunt: Hunt): Hunt {
  if (hunt.at + 1 < hunt.steps.length) return { steps: hunt.steps, at: hunt.at + 1 };
  const step = huntStep(hunt);
  const [next] = stillToFind(step);
  if (next) return guessThrow(hunt, next);
  return huntFor(hunt, TOTALS.find((total) => total > step.total) ?? TOTALS[0]!);
}

export function huntBack(hunt: Hunt): Hunt | undefined {
  return hunt.at > 0 ? { steps: hunt.steps, at: hunt.at - 1 } : undefined;
}
