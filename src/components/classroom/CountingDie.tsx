import type { JSX } from 'preact';
import { Die, type Which } from '@components/dice/Die';
import { PIPS } from '@components/dice/pips';
import type { Face } from '@lib/rules';
import { DIE_NAMES } from '@lib/text';
import type { Counting } from './use-counting';

interface Props {
  face?: Face;
  which: Which;
  lit?: boolean;
  counting: Counting;
}

/** A die whose pips are counted by tapping. A tap takes the nearest, so aim hardly matters. */
export function CountingDie({ face, which, lit, counting }: Props): JSX.Element {
  const pips = (face ? PIPS[face]! : []).map(([x, y], pip) => ({
    x,
    y,
    pip,
    number: counting.numberOf(which, pip),
  }));

  const countNearest = (event: JSX.TargetedMouseEvent<HTMLButtonElement>): void => {
    const box = event.currentTarget.getBoundingClientRect();
    const tapX = ((event.clientX - box.left) / box.width) * 100;
    const tapY = ((event.clientY - box.top) / box.height) * 100;
    const left = pips.filter(({ number }) => !number);
    // From a keyboard there is no place to be near, so the pips go in reading order.
    if (event.detail > 0)
      left.sort((a, b) => Math.hypot(a.x - tapX, a.y - tapY) - Math.hypot(b.x - tapX, b.y - tapY));
    if (left[0]) counting.count(which, left[0].pip);
  };

  return (
    <button
      type="button"
      class="counting-die"
      aria-label={
        face ? `${DIE_NAMES[which]} shows ${face}. Count a pip` : `${DIE_NAMES[which]}, hidden`
      }
      disabled={!face}
      onClick={countNearest}
    >
      <Die face={face} which={which} tone={lit ? 'lit' : undefined} />
      <svg class="pip-numbers" viewBox="0 0 100 100" aria-hidden="true">
        {pips
          .filter(({ number }) => number)
          .map(({ x, y, number }) => (
            <g key={number}>
              <circle cx={x} cy={y} r="11.5" />
              <text x={x} y={y + 5.5}>
                {number}
              </text>
            </g>
          ))}
      </svg>
    </button>
  );
}
