import { happens, type ThrowEvent } from '@lib/probability';
import { allThrows, indexAmong, kitOf, type AnyThrow, type RuleSet } from '@lib/rules';

/** The throws as the grids show them: row by row, and with three dice a grid at a time. */
export function readingOrder(rules: RuleSet): AnyThrow[] {
  const throws = allThrows(rules);
  const grids = kitOf(rules)[2]?.length ?? 1;
  const squares = throws.length / grids;
  return throws.map((_, index) => throws[(index % squares) * grids + Math.floor(index / squares)]!);
}

/** Where a throw stands among them all, and its neighbours. The ends join up. */
export interface Stop {
  readonly number: number;
  readonly throws: number;
  readonly isHit: boolean;
  readonly hitsSoFar: number;
  readonly hits: number;
  readonly previous: AnyThrow;
  readonly next: AnyThrow;
  /** `next` is the first stop again. */
  readonly isLast: boolean;
}

export function stopAt(dice: AnyThrow, event: ThrowEvent, rules: RuleSet, hitsOnly: boolean): Stop {
  const throws = readingOrder(rules);
  const at = indexAmong(throws, dice);
  const hits = [...throws.keys()].filter((index) => happens(event, throws[index]!));
  const route = hitsOnly && hits.length > 0 ? hits : [...throws.keys()];
  return {
    number: at + 1,
    throws: throws.length,
    isHit: hits.includes(at),
    hitsSoFar: hits.filter((index) => index <= at).length,
    hits: hits.length,
    previous: throws[route.filter((index) => index < at).pop() ?? route.at(-1)!]!,
    next: throws[route.find((index) => index > at) ?? route[0]!]!,
    isLast: at >= route.at(-1)!,
  };
}
