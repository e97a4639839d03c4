import type { JSX } from 'preact';
import { CLOCK_NUMBERS } from '@lib/rules';
import { hourOf } from '@lib/text';

const HOUR_RADIUS = 78;
const DEGREES_AN_HOUR = 30;

interface Props {
  name: string;
  /** One more than the goal once the clock is finished. */
  need: number;
  goal?: number;
  justMade?: readonly number[];
  /** A counter moves hour by hour, instead of numbers being filled in. */
  counter?: boolean;
}

/** Where a number sits on a dial 200 units wide that is centred on the origin. */
export function placeOfHour(hour: number): { x: number; y: number } {
  const angle = (hour * DEGREES_AN_HOUR * Math.PI) / 180;
  const round = (value: number): number => Math.round(value * HOUR_RADIUS * 10) / 10;
  return { x: round(Math.sin(angle)), y: round(-Math.cos(angle)) };
}

export function Clock({ name, need, goal = 12, justMade = [], counter }: Props): JSX.Element {
  const finished = need > goal;
  const standsOn = need - 1 || 12;
  const label = `${name}: ${finished ? 'finished' : `needs ${need}`}`;

  const look = (hour: number): string => {
    if (counter && hour === standsOn) return 'counter';
    if (hour > goal) return 'unused';
    if (hour === need) return 'needed';
    return hour < need && !counter ? 'made' : 'ahead';
  };
  const [word, figure] = counter
    ? ['o’clock', standsOn]
    : finished
      ? ['made', goal]
      : ['needs', need];

  return (
    <svg
      class="clock"
      viewBox="-100 -100 200 200"
      role="img"
      aria-label={counter ? `${label}, at ${hourOf(need)}` : label}
    >
      <circle class="dial" r="98" />
      {CLOCK_NUMBERS.map((hour) => {
        const { x, y } = placeOfHour(hour);
        const fresh = justMade.includes(hour) && (!counter || hour === standsOn);
        return (
          <g
            key={hour}
            class={look(hour) + (fresh ? ' fresh' : '')}
            transform={`translate(${x} ${y})`}
          >
            <circle r="15.5" />
            <text y="7">{hour}</text>
          </g>
        );
      })}
      {(counter || !finished) && (
        <path
          class="hand"
          d="M0-59l6.5 9.5h-13z"
          transform={`rotate(${(counter ? need - 1 : need) * DEGREES_AN_HOUR})`}
        />
      )}
      <text class="word" y={counter ? 33 : -18}>
        {word}
      </text>
      <text class="figure" y={counter ? 11 : 28}>
        {figure}
      </text>
    </svg>
  );
}
