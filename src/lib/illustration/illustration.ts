import { joinSentences } from '@lib/language';
import type { Setting } from '@lib/platform';
import { isWithin, sum } from '@lib/rules';
import { words } from './words';

/** "?" is a number that is hidden, and "_" a die that is left out. */
export type Value = number | '?' | '_';

interface Grammar {
  /** How many values it takes, at least and at most. */
  readonly takes: readonly [number, number];
  readonly range?: readonly [number, number];
  readonly signs?: readonly Value[];
  fits?(values: readonly number[]): boolean;
}

const PLAIN: Grammar = { takes: [0, 0] };
const DICE: Grammar = {
  takes: [1, 3],
  range: [0, 10],
  signs: ['?', '_'],
  fits: (faces) => faces.some((face: Value) => face !== '_'),
};
const NUMERALS: Grammar = { takes: [1, 5], range: [0, 99], signs: ['?'] };
const upToTen = (counts: readonly number[]): boolean => sum(counts) <= 10;

const GRAMMAR = {
  /** Blue, amber and pink: at rest, or being thrown. */
  dice: DICE,
  throw: DICE,
  /** Upside down: bare, marked "?", or coming down over a blue die. */
  cup: { takes: [0, 1], range: [0, 10], signs: ['?'] },
  /** A cup lifted off so many counters. */
  lift: { takes: [1, 1], range: [0, 5] },
  counters: { takes: [1, 1], range: [1, 10] },
  /** Blue counters, amber ones, and places that amber ones have left or will fill. */
  frame: { takes: [1, 3], range: [0, 10], fits: upToTen },
  rows: { takes: [2, 2], range: [1, 10] },
  /** Counting on from the larger. */
  line: { takes: [2, 2], range: [0, 10] },
  fingers: { takes: [1, 1], range: [0, 10] },
  /** The number needed, and the goal if it is not 12. */
  clock: { takes: [1, 2], range: [1, 12], fits: ([need, goal = 12]) => need! <= goal },
  /** A clock's hands at this hour. */
  oclock: { takes: [1, 1], range: [1, 12] },
  /** A part-whole picture: two parts, then their whole. */
  parts: {
    takes: [3, 3],
    range: [0, 20],
    signs: ['?'],
    fits: (values) => values.some(isNaN) || values[0]! + values[1]! === values[2],
  },
  /** Blue ducks, then amber ones. */
  ducks: { takes: [1, 2], range: [0, 10], fits: (counts) => sum(counts) > 0 && upToTen(counts) },
  /** The throws of two dice, with one total marked if it is given. */
  grid: { takes: [0, 1], range: [2, 12] },
  /** Boxes for the seven choices from three dice. */
  choices: PLAIN,
  tally: { takes: [1, 1], range: [1, 15] },
  /** Two parts and their total, being written. */
  write: {
    ...NUMERALS,
    takes: [3, 3],
    fits: (values) => values.some(isNaN) || values[0]! + values[1]! === values[2],
  },
  cards: NUMERALS,
  /** A child saying them. */
  say: NUMERALS,
  sheet: PLAIN,
  pencil: PLAIN,
  tablet: PLAIN,
  home: PLAIN,
  arrow: PLAIN,
} satisfies Record<string, Grammar>;

export type PieceKind = keyof typeof GRAMMAR;
const PIECE_KINDS = Object.keys(GRAMMAR) as PieceKind[];

export interface Piece {
  readonly kind: PieceKind;
  readonly values: readonly Value[];
}

/** Rows of pieces, from the top. */
export type Illustration = readonly (readonly Piece[])[];

const MOST_PIECES = 4;

function readPiece(text: string): Piece | undefined {
  const [, name, list] = /^([a-z]+)(?::((?:\d\d?|[?_])(?:\.(?:\d\d?|[?_]))*))?$/.exec(text) ?? [];
  const kind = PIECE_KINDS.find((each) => each === name);
  if (!kind) return undefined;
  const { takes, range: [min, max] = [0, 0], signs = [], fits }: Grammar = GRAMMAR[kind];
  const values = list?.split('.').map((each) => (/\d/.test(each) ? +each : (each as Value))) ?? [];
  const good =
    isWithin(values.length, { min: takes[0], max: takes[1] }) &&
    values.every((each) =>
      typeof each === 'number' ? isWithin(each, { min, max }) : signs.includes(each),
    ) &&
    (fits?.(values as number[]) ?? true);
  return good ? { kind, values } : undefined;
}

/** "cup:5,dice:_.2/fingers:2": a comma puts pieces side by side, and a stroke starts a row. */
export function readIllustration(text: string): Illustration | undefined {
  const rows = text.split('/').map((row) => row.split(',').map((each) => readPiece(each.trim())));
  const pieces = rows.flat();
  return pieces.length <= MOST_PIECES && pieces.every(Boolean) ? (rows as Piece[][]) : undefined;
}

/** It stays as it was written, which is the smallest way to save it. */
export const illustrationSetting: Setting<string> = {
  accepts: () => words.accepts(MOST_PIECES, PIECE_KINDS),
  read: (text) => readIllustration(text) && text,
  write: String,
};

export function describeIllustration(rows: Illustration): string {
  return joinSentences(
    rows.flat().map(({ kind, values }) => {
      const shown = values.filter((each) => each !== '_');
      return words.pieces[kind](shown.map((each) => (each === '?' ? undefined : each)) as number[]);
    }),
  );
}
