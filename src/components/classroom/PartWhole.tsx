import type { JSX } from 'preact';
import { Counter, Drawing, HEIGHT, totalOfAddends, WIDTH, type PictureProps } from './picture';

const RADIUS = 42;
const WHOLE = { x: WIDTH / 2, y: RADIUS + 3 };
const PART_Y = HEIGHT - RADIUS - 3;
const SPREAD = 140;

export function PartWhole(props: PictureProps): JSX.Element {
  const { addends, answered, missing } = props;
  // One die is a whole with no parts.
  const parts = addends.length > 1 ? addends : [];
  const xOf = (position: number): number => WHOLE.x + (position ? SPREAD : -SPREAD);
  const known = answered || missing;

  return (
    <Drawing name="Part-whole diagram" {...props}>
      <g class="part-whole">
        {parts.map(({ which, value, unknown }, position) => (
          <g key={which}>
            <path class="axis" d={`M${WHOLE.x} ${WHOLE.y}L${xOf(position)} ${PART_Y}`} />
            <Counter
              which={which}
              x={xOf(position)}
              y={PART_Y}
              radius={RADIUS}
              label={unknown ? '?' : value}
              empty={unknown}
            />
          </g>
        ))}
        <circle class={known ? 'target' : 'target unknown'} cx={WHOLE.x} cy={WHOLE.y} r={RADIUS} />
        <text {...WHOLE} dy="0.35em">
          {known ? totalOfAddends(addends) : '?'}
        </text>
      </g>
    </Drawing>
  );
}
