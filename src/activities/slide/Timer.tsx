import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useTimeout } from '@components/ui/use-timeout';
import { shareLeft } from './slide';
import { words } from './words';

const TICK = 1000;

/** A disc that empties. It has no digits and makes no sound, so that nobody is hurried. */
export function Timer({ minutes, started }: { minutes: number; started: number }): JSX.Element {
  const [ticks, setTicks] = useState(0);
  const left = shareLeft(minutes, started, Date.now());
  useTimeout(() => setTicks(ticks + 1), left > 0 ? TICK : undefined, [ticks]);
  return (
    <svg
      class="slide-timer"
      viewBox="-50 -50 100 100"
      role="img"
      aria-label={words.timeLeft(Math.ceil(left * minutes))}
    >
      <circle class="disc" r="48" />
      {/* A stroke as wide as the disc, whose dash is the slice that is left. */}
      <circle
        class="left"
        r="23"
        pathLength="1"
        stroke-dasharray={`${left} 1`}
        transform="scale(-1 1) rotate(-90)"
      />
    </svg>
  );
}
