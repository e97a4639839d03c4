import type { JSX } from 'preact';
import { describeIllustration, readIllustration, type PieceKind } from '@lib/illustration';
import { sum } from '@lib/rules';
import * as counters from './counter-pieces';
import * as dice from './dice-pieces';
import type { Draw, Drawn } from './drawn';
import * as people from './people-pieces';
import * as things from './thing-pieces';
import '@components/addition/sum-picture.css';
import './illustration.css';

const PIECES: Record<PieceKind, Draw> = {
  ...counters,
  ...people,
  ...things,
  ...dice.DICE_PIECES,
};

const GAP = 18;
const spanOf = (lengths: number[]): number => sum(lengths) + GAP * (lengths.length - 1);

/** The middle of each, when they are set in a line whose own middle is at 0. */
function middlesOf(lengths: number[]): number[] {
  return lengths.map(
    (length, at) => sum(lengths.slice(0, at)) + at * GAP + (length - spanOf(lengths)) / 2,
  );
}

interface Props {
  /** In the grammar of `lib/illustration`, and already checked. */
  picture: string;
  /** The least width and height to show, so that small pictures side by side keep one scale. */
  least: readonly [number, number];
}

/** Flat pieces that show what to do, without words. It fills the box that it is put in. */
export function Illustration({ picture, least }: Props): JSX.Element {
  const pieces = readIllustration(picture)!;
  const rows = pieces.map((row) => row.map(({ kind, values }) => PIECES[kind](values)));
  const widthsOf = (row: Drawn[]): number[] => row.map(({ width }) => width);
  const heights = rows.map((row) => Math.max(...row.map(({ height }) => height)));
  const width = Math.max(least[0], ...rows.map((row) => spanOf(widthsOf(row))));
  const height = Math.max(least[1], spanOf(heights));
  return (
    <svg
      key={picture}
      class="illustration"
      viewBox={`${-width / 2} ${-height / 2} ${width} ${height}`}
      role="img"
      aria-label={describeIllustration(pieces)}
    >
      {rows.flatMap((row, down) =>
        row.map((piece, across) => {
          const x = middlesOf(widthsOf(row))[across]! - piece.width / 2;
          const y = middlesOf(heights)[down]! - piece.height / 2;
          return (
            <g key={`${down} ${across}`} transform={`translate(${x} ${y})`} aria-hidden="true">
              {piece.art}
            </g>
          );
        }),
      )}
    </svg>
  );
}
