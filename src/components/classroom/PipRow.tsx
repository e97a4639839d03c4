import type { JSX } from 'preact';
import { numbersFrom } from '@lib/rules';
import { Counter, Drawing, HEIGHT, WIDTH, type PictureProps } from './picture';
import type { Counting } from './use-counting';

const STEP = 68;
const GAP = 50;

/** Both dice's pips in a row, low enough on the board for a child to reach and count. */
export function PipRow({ counting, ...props }: PictureProps & { counting: Counting }): JSX.Element {
  const { addends, answered } = props;
  const pips = addends.flatMap(({ which, value, unknown }, position) =>
    numbersFrom(0, unknown ? -1 : value - 1).map((pip) => ({ which, pip, position })),
  );
  const gap = answered || addends.length === 1 || props.missing ? 0 : GAP;
  const left = (WIDTH - (pips.length - 1) * STEP - gap) / 2;
  const next = pips.find(({ which, pip }) => !counting.numberOf(which, pip));

  return (
    <>
      <Drawing name="Pips in a row" {...props}>
        {pips.map(({ which, pip, position }, place) => (
          <Counter
            key={`${which}-${pip}`}
            which={which}
            x={left + place * STEP + position * gap}
            y={HEIGHT / 2}
            radius={30}
            label={answered ? place + 1 : counting.numberOf(which, pip)}
          />
        ))}
      </Drawing>
      <button
        type="button"
        class="count-next"
        aria-label="Count the next pip"
        onClick={() => next && counting.count(next.which, next.pip)}
      />
      <span class="visually-hidden" aria-live="polite">
        {counting.soFar || ''}
      </span>
    </>
  );
}
