import type { Fact, Step, Term, Which } from '@lib/addition';
import type { GameState } from '@lib/engine';
import type { AnyThrow, Kit } from '@lib/rules';
import { joinSentences } from '@lib/language';

/** It has no value until that may be shown. */
export interface ShownDie extends Term {
  readonly numeral?: boolean;
  readonly covered?: boolean;
  readonly lit?: boolean;
}

export interface SumBoard {
  readonly kind: 'sum';
  /** In the order that they are written. */
  readonly dice: readonly ShownDie[];
  /** Which throw this is, since two in a row may show the same dice. None before the first. */
  readonly throwId?: string;
  /** The number sentence and its picture. */
  readonly step?: Step;
  /** The picture has no dots to count for this die. */
  readonly solid?: Which;
  /** In place of the picture: the numbers that one throw has made. */
  readonly run?: { readonly dice: AnyThrow; readonly gained: readonly number[] };
  /** The dice show only briefly, and nothing else does. */
  readonly flash?: boolean;
  /** Which of the 121 facts this is. Never for showing. */
  readonly fact?: Fact;
}

export interface HuntBoard {
  readonly kind: 'hunt';
  readonly kit: Kit;
  readonly found: readonly AnyThrow[];
  /** A guess that found nothing new, and the reply to it. */
  readonly stray?: { readonly dice: AnyThrow; readonly reply: string };
}

export interface TallyBoard {
  readonly kind: 'tally';
  readonly columns: readonly { total: number; count: number }[];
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
  /** The numbers that the team in play has just made. */
  readonly justMade: readonly number[];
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
