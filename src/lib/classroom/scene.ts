import type { GameState, Move } from '@lib/game';
import type { Throw } from '@lib/rules';
import { joinSentences } from '@lib/text';
import type { Picture } from './choices';

export interface Addend {
  readonly value: number;
  /** The die that it came from. */
  readonly which: 0 | 1;
  /** Not to be shown or said yet. */
  readonly unknown: boolean;
}

export interface SumBoard {
  readonly kind: 'sum';
  /** Which throw this is, since two in a row may show the same dice. None before the first. */
  readonly throwId?: string;
  /** In the order that they are written. */
  readonly addends: readonly Addend[];
  readonly answered: boolean;
  /** The total is given, and the amber die is the question. */
  readonly missing: boolean;
  readonly picture: Picture;
  /** The dice show only briefly until the answer. */
  readonly flash?: boolean;
}

export interface HuntBoard {
  readonly kind: 'hunt';
  readonly found: readonly Throw[];
  /** A guess that found nothing new, and the reply to it. */
  readonly stray?: { readonly dice: Throw; readonly reply: string };
}

export interface TallyBoard {
  readonly kind: 'tally';
  readonly throws: readonly Throw[];
}

export interface ResultBoard {
  readonly kind: 'result';
  readonly rows: readonly { name: string; score: number; won: boolean }[];
}

export type Board = SumBoard | HuntBoard | TallyBoard | ResultBoard;

export interface Teams {
  readonly names: readonly string[];
  readonly game: GameState;
  /** The team that threw, or the winners. */
  readonly inPlay: readonly number[];
  readonly counter: boolean;
  /** The move that has just been played. */
  readonly move?: Move;
}

/** One step's words and picture. Screen, screen reader and voice all render it, so they agree. */
export interface Scene {
  /** Where we are, such as the round. */
  readonly context?: string;
  /** What the teacher has set up for later. */
  readonly note?: string;
  readonly headline: string;
  readonly line?: string;
  /** What the next press will do. Undefined at the end. */
  readonly forward?: string;
  /** The team that threw. */
  readonly team?: string;
  readonly board: Board;
  readonly teams?: Teams;
}

export function spokenWords({ headline, line }: Scene): string {
  return joinSentences([headline, line]);
}
