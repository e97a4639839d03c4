import type { JSX } from 'preact';
import { Shapes } from '@components/dice/Shapes';
import { PLOT, practiceWords as words, TOWER_HEIGHT, type Town } from '@lib/practice';
import { numbersFrom } from '@lib/rules';
import { painted, TOWER } from './town-things';

/** The view draws back as the town spreads. The newest thing arrives, and the next plot is marked. */
export function TownPicture({ town: { things, next } }: { town: Town }): JSX.Element {
  const all = [...things, next];
  const half = Math.max(2 * PLOT, ...all.map(({ x }) => Math.abs(x) + PLOT * 0.7));
  const depth = Math.max(...all.map(({ y }) => y));
  const [top, bottom] = [-TOWER_HEIGHT - 12, depth + 12];
  const newest = things.at(-1)!;
  // The newest is shown large at first, since it is small in a big town.
  const arrival = things.length > 20 ? 'newest from-afar' : 'newest';
  return (
    <svg
      class="town"
      viewBox={`${-half} ${top} ${2 * half} ${bottom - top}`}
      role="img"
      aria-label={words.town.label(words.town.things[newest.kind])}
    >
      <rect class="sky" x={-half} y={top} width={2 * half} height={bottom - top} rx="8" />
      <path
        class="grass"
        d={`M${-half} -8Q0 -20 ${half} -8V${bottom - 8}q0 8-8 8H${8 - half}q-8 0-8-8z`}
      />
      <path
        class="streets"
        d={numbersFrom(0, depth / PLOT)
          .map((row) => `M${-half} ${row * PLOT + 1}H${half}`)
          .join('')}
      />
      <Shapes shapes={TOWER} />
      <rect class="plot" x={next.x - 10} y={next.y - 21} width="20" height="20" rx="3" />
      {things.map((thing, nth) => (
        <g key={nth} transform={`translate(${thing.x} ${thing.y})`}>
          <g class={thing === newest ? arrival : undefined}>
            {thing === newest && (
              <>
                <circle cy="-14" r="18" />
                <path class="rays" d="M0-35v-6M-13-31l-4-5M13-31l4-5" />
              </>
            )}
            <Shapes shapes={painted(thing)} />
          </g>
        </g>
      ))}
    </svg>
  );
}
