import type { JSX } from 'preact';
import { FACES, type DieFaces } from '@lib/rules';
import { PIPS } from './pips';

/** A die's place in the throw: 0 is the blue die, 1 the amber and 2 the pink. */
export type Which = number;

export const DIE_CLASSES = ['first', 'second', 'third'] as const;

interface Props {
  /** Without a face, the die shows a question mark. */
  face?: number;
  which: Which;
  /** By default, only a face that no ordinary die has is a numeral. Pips go from 0 to 10. */
  numeral?: boolean;
  tone?: 'lit' | 'dim';
}

const isUnusual = (face: number): boolean => face < 1 || face > FACES.length;

/** A die with one unusual face has numerals on all of them. */
export function hasNumerals(die: DieFaces | undefined): boolean | undefined {
  return die?.some(isUnusual);
}

/** What is drawn on a die 100 units wide. */
function drawFace({ face, numeral }: Pick<Props, 'face' | 'numeral'>): JSX.Element {
  const pips = face === undefined || (numeral ?? isUnusual(face)) ? undefined : PIPS[face];
  return pips ? (
    // Each pip is a dot of no length with round ends, which keeps pages of dice light.
    <path
      class={pips.length > FACES.length ? 'crowded' : undefined}
      d={pips.map(([x, y]) => `M${x} ${y}h.01`).join('')}
    />
  ) : (
    <text x="50" y="73" aria-hidden="true">
      {face ?? '?'}
    </text>
  );
}

const drawBody = (): JSX.Element => <rect x="2" y="2" width="96" height="96" rx="19" />;

/** A picture only: whatever holds it says what it shows. Its size is `--die-size`. */
export function Die({ face, which, numeral, tone }: Props): JSX.Element {
  return (
    <svg
      class={`die ${DIE_CLASSES[which]}${tone ? ` ${tone}` : ''}`}
      viewBox="0 0 100 100"
      aria-hidden="true"
    >
      {drawBody()}
      {drawFace({ face, numeral })}
    </svg>
  );
}

/** A die within a larger drawing, with its middle at `x` and `y`. */
export function PlacedDie(
  props: Omit<Props, 'tone'> & Record<'x' | 'y' | 'size', number>,
): JSX.Element {
  const { face, which, numeral, x, y, size } = props;
  const corner = [x, y].map((middle) => (middle - size / 2).toFixed(1)).join(' ');
  return (
    <g
      class={`die ${DIE_CLASSES[which]}`}
      transform={`translate(${corner}) scale(${(size / 100).toFixed(3)})`}
    >
      {drawBody()}
      {drawFace({ face, numeral })}
    </g>
  );
}
