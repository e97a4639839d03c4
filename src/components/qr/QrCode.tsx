import { correction as LEVELS, generate } from 'lean-qr';
import { toSvgPath } from 'lean-qr/extras/svg';
import type { JSX } from 'preact';

/** The blank margin that a scanner needs, in squares. */
const QUIET_ZONE = 4;

interface Props {
  text: string;
  label: string;
  /** How much damage it must survive. `L` holds the most text; `M` suits paper. */
  correction?: 'L' | 'M';
}

/** Black on white in any theme, and as wide as whatever holds it. Throws if the text cannot fit. */
export function QrCode({ text, label, correction = 'M' }: Props): JSX.Element {
  const code = generate(text, { minCorrectionLevel: LEVELS[correction] });
  const size = code.size + 2 * QUIET_ZONE;
  return (
    <svg viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label} shape-rendering="crispEdges">
      <rect width={size} height={size} fill="#fff" />
      <path d={toSvgPath(code)} transform={`translate(${QUIET_ZONE} ${QUIET_ZONE})`} fill="#000" />
    </svg>
  );
}
