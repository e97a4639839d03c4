import type { JSX } from 'preact';
import type { Face } from '@lib/rules';
import { PIPS } from './pips';

/** 0 is the first, blue die and 1 the second, amber one. */
export type Which = 0 | 1;

export const DIE_CLASSES = ['first', 'second', 'third'] as const;
export const DIE_NAMES = ['Blue die', 'Amber die'] as const;

interface Props {
  /** Without a face, the die shows a question mark. */
  face?: Face;
  /** 2 is a white die, for the three-dice games. */
  which: Which | 2;
  tone?: 'lit' | 'dim';
}

/** A picture only: whatever holds it says what it shows. Its size is `--die-size`. */
export function Die({ face, which, tone }: Props): JSX.Element {
  return (
    <svg
      class={`die ${DIE_CLASSES[which]}${tone ? ` ${tone}` : ''}`}
      viewBox="0 0 100 100"
      aria-hidden="true"
    >
      <rect x="2" y="2" width="96" height="96" rx="19" />
      {face ? (
        // Each pip is a dot of no length with round ends, which keeps pages of dice light.
        <path d={PIPS[face].map(([x, y]) => `M${x} ${y}h.01`).join('')} />
      ) : (
        <text x="50" y="72">
          ?
        </text>
      )}
    </svg>
  );
}
