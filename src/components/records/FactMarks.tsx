import type { JSX } from 'preact';
import type { MapCell, Standing } from '@lib/practice';
import './fact-map.css';

/** The width of one square of a map, in its drawing's units. */
const SQUARE = 20;

const circle = (radius: number): string =>
  `m10 ${10 - radius}a${radius} ${radius} 0 100 ${2 * radius}a${radius} ${radius} 0 100 ${-2 * radius}`;
const WHOLE = 'm4 1.5h12q2.5 0 2.5 2.5v12q0 2.5-2.5 2.5h-12q-2.5 0-2.5-2.5v-12q0-2.5 2.5-2.5';
const LOWER_HALF = 'm1.5 10.5h17v5.5q0 2.5-2.5 2.5h-12q-2.5 0-2.5-2.5z';

/** A square fills up as its fact is learnt, and a shaky one is round, so colour is never needed. */
const LAYERS: readonly [string, Standing, (weight: number) => string][] = [
  ['unmet', 'not met', () => WHOLE],
  ['filling', 'getting there', () => WHOLE],
  ['filled', 'getting there', () => LOWER_HALF],
  ['filled', 'known', () => WHOLE],
  ['ring', 'shaky', (weight) => circle(3.5 + 5 * weight)],
  ['dot', 'shaky', (weight) => circle(1 + 4 * weight)],
];

interface Props {
  cells: readonly Omit<MapCell, 'fact'>[];
  /** How many squares make a row. */
  across?: number;
  /** How many pupils make the largest ring. */
  most?: number;
}

/** The marks of a map, or of one square of it. A picture only: its holder says what it shows. */
export function FactMarks({ cells, across = 1, most = 1 }: Props): JSX.Element {
  const pathOf = (wanted: Standing, shape: (weight: number) => string): string =>
    cells
      .map(({ standing, shakyFor }, place) => {
        const corner = `M${(place % across) * SQUARE} ${Math.floor(place / across) * SQUARE}`;
        return standing === wanted ? corner + shape(shakyFor ? shakyFor.length / most : 0.9) : '';
      })
      .join('');
  return (
    <svg
      class="fact-marks"
      viewBox={`0 0 ${across * SQUARE} ${across * SQUARE}`}
      aria-hidden="true"
    >
      {LAYERS.map(([name, standing, shape]) => {
        const path = pathOf(standing, shape);
        return path && <path key={name + standing} class={name} d={path} />;
      })}
    </svg>
  );
}
