import type { Fact } from './facts';
import type { Which } from './step';

/** A part has its die, and the whole has none. A number that is being asked has no value. */
export interface Member {
  readonly which?: Which;
  readonly value?: number;
}

/** "8 + 5 = 13", or "13 = 8 + 5" if it is `turned`. */
export interface RelatedFact {
  readonly sign: '+' | '−';
  readonly members: readonly [Member, Member];
  readonly result: Member;
  readonly turned?: boolean;
}

/** The additions, then the subtractions. A double has only one of each. */
export function relatedFacts([first, second]: Fact, totalFirst?: boolean): RelatedFact[] {
  const whole = { value: first + second };
  const blue: Member = { which: 0, value: first };
  const amber: Member = { which: 1, value: second };
  const orders = [[blue, amber] as const, [amber, blue] as const].slice(
    0,
    first === second ? 1 : 2,
  );
  return [
    ...orders.map(
      (members) => ({ sign: '+', members, result: whole, turned: totalFirst }) as const,
    ),
    ...orders.map(([gone, left]) => ({ sign: '−', members: [whole, gone], result: left }) as const),
  ];
}

/** Its numbers and signs, as they are written. */
export function piecesOf({ sign, members, result, turned }: RelatedFact): (Member | string)[] {
  const working = [members[0], sign, members[1]];
  return turned ? [result, '=', ...working] : [...working, '=', result];
}

export function writeRelated(fact: RelatedFact): string {
  return piecesOf(fact)
    .map((piece) => (typeof piece === 'string' ? piece : (piece.value ?? '?')))
    .join(' ');
}
