import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { PlacedDie } from '@components/dice/Die';
import { TUNES } from '@lib/game';
import { numbersFrom } from '@lib/rules';
import { sound } from './use-effects';
import './effects.css';

/** A shower of dice, with its tune. They come to rest, so there is a picture without motion too. */
export function Confetti(): JSX.Element {
  useEffect(() => sound(TUNES.win()), []);
  return (
    <svg
      class="confetti"
      viewBox="0 0 400 400"
      preserveAspectRatio="xMidYMin slice"
      aria-hidden="true"
    >
      {numbersFrom(1, 34).map((nth) => (
        // Steps that share no factor with the width scatter them evenly.
        <g key={nth} class="falling">
          <g transform={`translate(${(nth * 153) % 400} ${nth * 6}) rotate(${nth * 47})`}>
            <PlacedDie
              face={(nth % 6) + 1}
              which={(nth % 5) % 2}
              x={0}
              y={0}
              size={13 + ((nth * 7) % 13)}
            />
          </g>
        </g>
      ))}
    </svg>
  );
}
