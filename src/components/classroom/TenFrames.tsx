import type { JSX } from 'preact';
import { numbersFrom } from '@lib/rules';
import { Counter, Drawing, WIDTH, type PictureProps } from './picture';

const CELL = 72;
const GAP = 50;
const TOP = 3;

/** Each addend starts in a frame of its own. On the answer, the second slides over to join the first. */
export function TenFrames(props: PictureProps): JSX.Element {
  const { addends, answered } = props;
  const left = (WIDTH - addends.length * (5 * CELL + GAP) + GAP) / 2;
  const cornerOf = (place: number): { x: number; y: number } => ({
    x: left + Math.floor(place / 10) * (5 * CELL + GAP) + (place % 5) * CELL,
    y: TOP + Math.floor((place % 10) / 5) * CELL,
  });
  const secondStarts = answered ? addends[0]!.value : 10;

  return (
    <Drawing name="Ten frames" {...props}>
      {numbersFrom(0, addends.length * 10 - 1).map((place) => (
        <rect key={place} class="frame-cell" {...cornerOf(place)} width={CELL} height={CELL} />
      ))}
      {([0, 1] as const).flatMap((which) => {
        // Drawn in the dice's own order, so that swapping slides the counters too.
        const position = addends.findIndex((addend) => addend.which === which);
        const addend = addends[position];
        return numbersFrom(0, (addend && !addend.unknown ? addend.value : 0) - 1).map((counter) => {
          const { x, y } = cornerOf((position === 0 ? 0 : secondStarts) + counter);
          return (
            <Counter
              key={`${which}-${counter}`}
              which={which}
              x={x + CELL / 2}
              y={y + CELL / 2}
              radius={27}
            />
          );
        });
      })}
    </Drawing>
  );
}
