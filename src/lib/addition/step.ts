export const PICTURES = ['pips', 'frames', 'rows', 'line', 'parts'] as const;
export type Picture = (typeof PICTURES)[number];

/** One to three dice to add, each from 0 to 10, with a total of 20 at most. */
export interface Problem {
  readonly addends: readonly number[];
  /** Of two dice, the second is hidden and the total is given. */
  readonly missing?: boolean;
}

/** 0 is the blue die, 1 the amber and 2 the third. */
export type Which = 0 | 1 | 2;

export interface Addend {
  readonly which: Which;
  readonly value: number;
}

/** An addend as it is shown: without its value while that is the question. */
export interface Term {
  readonly which: Which;
  readonly value?: number;
}

export interface PipsFigure {
  readonly picture: 'pips';
  readonly groups: readonly Term[];
  /** The groups have closed up, and every pip has its number. */
  readonly counted: boolean;
}

/** Cells count from 0 in reading order, ten to a frame. */
export interface FramesFigure {
  readonly picture: 'frames';
  readonly frames: number;
  /** A counter keeps its die and `index` from step to step, so that it can be seen to move. */
  readonly counters: readonly { which: Which; index: number; cell: number }[];
  /** Outlines of where one die's counters are wanted, or have come from. */
  readonly outlines?: { which: Which; cells: readonly number[]; vacated?: boolean };
  /** How many are in a frame, or in one row of it. */
  readonly notes?: readonly { frame: number; row?: number; value: number }[];
}

export interface RowsFigure {
  readonly picture: 'rows';
  /** From the top. A row with no die is the target to be matched. */
  readonly rows: readonly (readonly Addend[] | number)[];
  /** A box round the first `columns` of the top two rows, and what it and the rest hold. */
  readonly box?: { columns: number; inside?: number; outside?: number };
}

export interface LineFigure {
  readonly picture: 'line';
  /** The line runs from 0 to here. */
  readonly last: number;
  readonly start?: Addend;
  readonly hops: readonly { which: Which; from: number; to: number; label: string }[];
}

export interface PartsFigure {
  readonly picture: 'parts';
  readonly parts: readonly Term[];
  /** What the first two of three parts make. */
  readonly pair?: number;
}

export type Figure = PipsFigure | FramesFigure | RowsFigure | LineFigure | PartsFigure;

/** One press of the clicker: its words and its picture. It holds no answer that is not yet due. */
export interface Step {
  readonly headline: string;
  readonly line?: string;
  /** What the next press will do. The answer has none. */
  readonly forward?: string;
  readonly answered: boolean;
  /** In the order that they are written. */
  readonly terms: readonly Term[];
  /** Absent while it is the question. */
  readonly total?: number;
  /** The total is given, and an addend is the question. */
  readonly missing: boolean;
  /** The two of three dice that are being added first. */
  readonly pair?: readonly Which[];
  readonly figure: Figure;
}

/** How one picture gets from a question to its answer. */
export interface Working {
  readonly asked: Figure;
  /** A second question, put with the first. */
  readonly prompt?: string;
  /** Steps on the way. `press` names the press that brings each. */
  readonly between?: readonly { press: string; headline: string; line?: string; figure: Figure }[];
  readonly solved: Figure;
  /** The strategy that `solved` shows. */
  readonly strategy: string;
}

/** What a picture does with each kind of question. */
export interface Method {
  one(addend: Addend): Pick<Working, 'asked' | 'solved'>;
  /** In the order that they are written. */
  two(first: Addend, second: Addend): Working;
  missing(known: Addend, hidden: Addend, terms: readonly Term[]): Working;
  /** `regrouped` starts with the two that are added first. */
  three(
    written: readonly Addend[],
    regrouped: readonly [Addend, Addend, Addend],
  ): { asked: Figure; paired: Figure; solved: Figure };
}

/** The larger first, or as written if they are equal. */
export function largerFirst(first: Addend, second: Addend): [Addend, Addend] {
  return second.value > first.value ? [second, first] : [first, second];
}
