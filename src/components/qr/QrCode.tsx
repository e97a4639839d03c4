import type { JSX } from 'preact';
import { encode } from 'uqr';

/** The blank margin that a scanner needs, in squares. */
const QUIET_ZONE = 4;

interface Props {
  text: string;
  label: string;
  /** How much damage it survives. `L` holds the most text; `M` suits paper. */
  correction?: 'L' | 'M';
}

/** Black on white in any theme, and as wide as whatever holds it. Throws if the text cannot fit. */
export function QrCode({ text, label, correction = 'M' }: Props): JSX.Element {
  const { size, data } = encode(text, { ecc: correction, border: QUIET_ZONE });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <svg viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label} shape-rendering="crispEdges">
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join('')} fill="#000" />
    </svg>
  );
}
