import type { ComponentChildren, JSX } from 'preact';
import { DIE_CLASSES, type Which } from '@components/dice/Die';
import type { Addend, SumBoard } from '@lib/classroom';
import { sum } from '@lib/rules';
import './pictures.css';

export const WIDTH = 900;
export const HEIGHT = 150;

export type PictureProps = Pick<SumBoard, 'addends' | 'answered' | 'missing'>;

export const totalOfAddends = (addends: readonly Addend[]): number =>
  sum(addends.map(({ value }) => value));

/** The picture in words, holding back whatever the eye cannot see either. */
function describe({ addends, answered, missing }: PictureProps): string {
  const parts = addends
    .map(({ value, unknown }) => (unknown ? 'a missing number' : value))
    .join(' and ');
  return addends.length > 1 && (answered || missing)
    ? `${parts}, making ${totalOfAddends(addends)}`
    : parts;
}

export function Drawing(
  props: PictureProps & { name: string; children: ComponentChildren },
): JSX.Element {
  return (
    <svg
      class="drawing"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={`${props.name}: ${describe(props)}`}
    >
      <g aria-hidden="true">{props.children}</g>
    </svg>
  );
}

interface CounterProps {
  which: Which;
  x: number;
  y: number;
  radius: number;
  label?: number | string;
  /** Only an outline, for a number still to be found. */
  empty?: boolean;
}

/** A counter in a die's colour. Amber ones have a dot, so that colour is not the only signal. */
export function Counter({ which, x, y, radius, label, empty }: CounterProps): JSX.Element {
  return (
    // A style, not an attribute, so that every browser slides it. Never in the built HTML.
    <g
      class={`counter ${empty ? 'empty' : DIE_CLASSES[which]}`}
      style={{ transform: `translate(${x}px, ${y}px)` }}
    >
      <circle r={radius} />
      {label ? (
        <text dy="0.35em">{label}</text>
      ) : (
        which === 1 && !empty && <circle class="dot" r={radius / 4} />
      )}
    </g>
  );
}
