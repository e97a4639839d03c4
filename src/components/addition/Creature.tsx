import type { JSX } from 'preact';
import { DIE_CLASSES } from '@components/dice/Die';
import type { Which } from '@lib/addition';
import type { Cast } from '@lib/stories';

/** What is added behind a counter to make it a creature, facing left. */
const FEATURES: Record<Cast, string> = {
  ducks: 'M-19-24L-30-19L-19-15zM-10-31a11 11 0 1 0 .1 0zM10-8L27-13L21 12z',
  rabbits: 'M-13-14C-22-42-3-42-3-18zM13-14C22-42 3-42 3-18z',
  fish: 'M17 0L31-14V14zM-6-20L8-29L12-16z',
};

/** Where its eyes are, and a wing, a smile or a gill. */
const FACES: Record<Cast, { eyes: number[]; level: number; mark: string }> = {
  ducks: { eyes: [-12], level: -22, mark: 'M-6 5q9 11 18-1' },
  rabbits: { eyes: [-8, 8], level: -6, mark: 'M-6 7q6 6 12 0' },
  fish: { eyes: [-9], level: -6, mark: 'M3-9q7 9 0 18' },
};

interface Props {
  cast: Cast;
  /** None, for one whose part must not show. */
  which?: Which;
  x: number;
  y: number;
}

/** A counter, as a character in a story. It fits a cell 70 across. */
export function Creature({ cast, which, x, y }: Props): JSX.Element {
  const { eyes, level, mark } = FACES[cast];
  return (
    <g
      class={`counter ${which === undefined ? 'either' : DIE_CLASSES[which]}`}
      transform={`translate(${x} ${y})`}
    >
      <path class="body" d={FEATURES[cast]} stroke-linejoin="round" />
      {cast === 'ducks' ? (
        <ellipse class="body" cy="6" rx="23" ry="18" />
      ) : (
        <circle class="body" r="22" />
      )}
      {eyes.map((across) => (
        <circle key={across} cx={across} cy={level} r="3.2" />
      ))}
      <path class="feature" d={mark} />
    </g>
  );
}
