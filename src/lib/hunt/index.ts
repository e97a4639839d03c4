// Hunting through the grid for the throws that answer a question. A class has each throw judged as
// it is tried; somebody alone picks several, and has them judged together.
import { happens, type ThrowEvent } from '@lib/probability';
import { indexAmong, kitOf, throwsWith, type AnyThrow, type RuleSet } from '@lib/rules';

/** What is hunted, and among which dice. */
export interface Quarry {
  readonly event: ThrowEvent;
  readonly rules: Pick<RuleSet, 'dice'>;
}

export interface Finds {
  /** In the order that they were found. */
  readonly found: readonly AnyThrow[];
  /** Not judged yet. */
  readonly picked?: readonly AnyThrow[];
  /** Picks that were judged to be misses, until they are dropped. */
  readonly missed?: readonly AnyThrow[];
  /** The hunter has been told how many are left, and has changed nothing since. */
  readonly told?: boolean;
}

export function isAmong(throws: readonly AnyThrow[] | undefined, dice: AnyThrow): boolean {
  return indexAmong(throws ?? [], dice) >= 0;
}

export function stillToFind({ found }: Finds, { event, rules }: Quarry): AnyThrow[] {
  return throwsWith(kitOf(rules)).filter((dice) => happens(event, dice) && !isAmong(found, dice));
}

/** The finds with one more, or nothing if the throw is a miss or was found before. */
export function tryThrow<T extends Finds>(finds: T, quarry: Quarry, dice: AnyThrow): T | undefined {
  const isNew = happens(quarry.event, dice) && !isAmong(finds.found, dice);
  return isNew ? { ...finds, found: [...finds.found, dice] } : undefined;
}

/** Picks a throw, or drops a pick or a miss. What has been found stays found. */
export function togglePick<T extends Finds>(finds: T, dice: AnyThrow): T {
  const { found, picked = [], missed = [] } = finds;
  if (isAmong(found, dice)) return finds;
  const without = (throws: readonly AnyThrow[]): AnyThrow[] =>
    throws.filter((each) => !isAmong([dice], each));
  if (isAmong(missed, dice)) return { ...finds, missed: without(missed) };
  return {
    ...finds,
    picked: isAmong(picked, dice) ? without(picked) : [...picked, dice],
    told: false,
  };
}

export function checkPicks<T extends Finds>(finds: T, quarry: Quarry): T {
  return (finds.picked ?? []).reduce<T>(
    (sofar, dice) =>
      tryThrow(sofar, quarry, dice) ?? { ...sofar, missed: [...(sofar.missed ?? []), dice] },
    { ...finds, picked: [], told: true },
  );
}

/** Whether the hunter knows that they have every throw, and no others. */
export function isComplete(finds: Finds, quarry: Quarry): boolean {
  return !!finds.told && !finds.missed?.length && stillToFind(finds, quarry).length === 0;
}
