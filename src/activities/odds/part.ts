import type { Cell } from '@components/dice/ThrowGrid';
import type { AnyThrow } from '@lib/rules';

export const PART_NAMES = [
  'squares',
  'white',
  'ones',
  'cliff',
  'pyramid',
  'wait',
  'due',
  'game',
  'lead',
] as const;
export type PartName = (typeof PART_NAMES)[number];

/** The numbers that you and your rival need. */
export type Needs = readonly [you: number, rival: number];

/** A place in one part of the story of two dice. */
export interface Telling {
  readonly part: PartName;
  readonly seed: number;
  /** The beat on show, from 0. */
  readonly at: number;
  /** The furthest beat so far, since a slider can go back without taking the answer away. */
  readonly seen: number;
  /** Which of the question's options was chosen. */
  readonly guess?: number;
  /** Players who have been moved by hand. */
  readonly needs?: Needs;
}

export interface GridPicture {
  readonly kind: 'grid';
  readonly title: string;
  cell(dice: AnyThrow): Omit<Cell, 'name'>;
  readonly ringed?: AnyThrow;
  readonly stacked?: boolean;
  readonly white?: boolean;
  /** The throws that are landing in it, for a view that lets them fall one by one. */
  readonly thrown?: readonly AnyThrow[];
}

/** So many players threw once, and those at these places among them threw a 12. */
export interface Crowd {
  readonly players: number;
  readonly hits: readonly number[];
}

export type Picture =
  | GridPicture
  | ({ readonly title: string } & (
      | { kind: 'throws'; thrown: readonly AnyThrow[]; made: boolean }
      | { kind: 'waits'; waits: readonly number[]; own: number; median?: number; mean?: number }
      | { kind: 'crowds'; fresh?: Crowd; unlucky?: Crowd }
      | { kind: 'game'; waits: readonly number[]; joined: boolean }
      | { kind: 'lead'; needs: Needs; chance?: number }
    ));

export interface Beat {
  readonly picture: Picture;
  readonly line: string;
  /** What the next press does. The last beat has none. */
  readonly forward?: string;
}

export interface Question {
  readonly ask: string;
  readonly options: readonly string[];
  readonly right: number;
}

/** One idea, told in a few beats. */
export interface Part {
  lastBeat(seed: number): number;
  /** The beat that answers the question, if that comes before the last. */
  readonly answeredAt?: number;
  /** The beat before that one already gives the answer away, so it closes the guessing. */
  readonly toldEarly?: boolean;
  /** Its dice fall differently with another seed. */
  readonly random?: boolean;
  question?(): Question;
  beat(telling: Telling): Beat;
}

/** A question whose options are numbers. */
export function among(ask: string, truth: number, others: readonly number[]): Question {
  const numbers = [truth, ...others].sort((one, other) => one - other);
  return { ask, options: numbers.map(String), right: numbers.indexOf(truth) };
}
