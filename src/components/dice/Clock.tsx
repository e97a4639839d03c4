import type { ComponentChildren, JSX } from 'preact';
import { CLOCK_NUMBERS, isOnWayBack, needAt, numbersFrom, scoreAt, type Course } from '@lib/rules';
import { words } from './words';

interface Standing {
  /** One more than the goal once the clock is finished. */
  need: number;
  goal: number;
  /** Only for a course that comes back down. */
  way?: 'up' | 'down';
}

interface Props extends Standing {
  name: string;
  justMade?: readonly number[];
  /** A counter moves hour by hour, instead of numbers being filled in. */
  counter?: boolean;
  /** With `counter`: two hands tell the hour, in place of words. If `plain`, nothing else does. */
  hands?: boolean;
  /** A long hand at the last hour made, in place of the number in the middle, and just `name` for a label. */
  plain?: boolean;
  /** Drawn in the middle, in place of the hand and the number. */
  children?: ComponentChildren;
}

/** The props that show a player at a place on any course. */
export function clockAt(place: number, course: Course): Standing {
  const way = isOnWayBack(place, course) ? 'down' : 'up';
  return { need: needAt(place, course), goal: course.goal, way: course.back ? way : undefined };
}

/** Where a number sits on a dial 200 units wide that is centred on the origin. */
export function placeOfHour(hour: number, hours: number): { x: number; y: number } {
  const angle = (2 * Math.PI * hour) / hours;
  const radius = 93.5 - markRadius(hours);
  const round = (value: number): number => Math.round(value * radius * 10) / 10;
  return { x: round(Math.sin(angle)), y: round(-Math.cos(angle)) };
}

/** As large as fits between its neighbours. */
function markRadius(hours: number): number {
  return Math.min(15.5, 245 / hours);
}

/** An arrow along the inside of the dial, setting off clockwise from the top. */
const ARROW = 'M0-53A53 53 0 0 1 26.5-45.9m-8.7 1.5l8.7-1.5l-3.1-8.2';

export function Clock(props: Props): JSX.Element {
  const { name, need, goal, way, justMade = [], counter, plain, children } = props;
  const hours = Math.max(goal, CLOCK_NUMBERS.length);
  // A dial of more than twelve numbers tells no time.
  const hands = props.hands && counter && hours === CLOCK_NUMBERS.length;
  const finished = need > goal;
  const down = way === 'down';
  // Before the first hit this is 0, which is the top of the dial.
  const lastMade = down ? (finished ? 1 : need + 1) : scoreAt(need);
  const standsOn = lastMade || hours;
  const label = words.clock.label(name, {
    need: finished ? undefined : need,
    down: down && !finished,
    hour: counter ? standsOn : undefined,
  });

  const look = (hour: number): string => {
    if (hands && plain) return 'hour';
    if (counter && hour === standsOn) return 'counter';
    if (hour > goal) return 'unused';
    if (hour === need) return counter ? 'needed sought' : 'needed';
    if (counter) return 'ahead';
    if (down && !finished) return hour > need ? 'made' : 'made-once';
    return hour < need ? 'made' : 'ahead';
  };
  const [word, figure] = finished
    ? [down ? words.clock.backTo : words.clock.made, lastMade]
    : [words.clock.needs, need];
  // The hour is small print, so that it is never taken for the number to look for.
  const heading = counter ? words.clock.oClock(standsOn) : !finished && way && words.clock[way];
  const hourShown = counter || plain ? lastMade : need;
  const turn = `rotate(${(hourShown * 360) / hours})`;

  return (
    <svg
      class={hours > 16 ? 'clock crowded' : 'clock'}
      viewBox="-100 -100 200 200"
      role="img"
      aria-label={plain ? name : label}
    >
      <circle class="dial" r="98" />
      {numbersFrom(1, hours).map((hour) => {
        const { x, y } = placeOfHour(hour, hours);
        const fresh = justMade.includes(hour) && look(hour) === (counter ? 'counter' : 'made');
        return (
          <g
            key={hour}
            class={look(hour) + (fresh ? ' fresh' : '')}
            transform={`translate(${x} ${y})`}
          >
            <circle r={markRadius(hours)} />
            <text y=".35em">{hour}</text>
          </g>
        );
      })}
      {hands && <path class="long minutes" d="M0 0v-60" />}
      {!children && (counter || plain || !finished) && (
        <g class="hand" transform={turn}>
          {way && !finished && (
            <path
              class="way"
              d={ARROW}
              transform={down || need === goal ? 'scale(-1 1)' : undefined}
            />
          )}
          {hands ? (
            <path class="long hours" d="M0 0v-38" />
          ) : (
            <path
              class={plain ? 'long' : undefined}
              d={plain ? 'M0 0v-50' : 'M0-59l6.5 9.5h-13z'}
            />
          )}
        </g>
      )}
      {children ? (
        children
      ) : plain || hands ? (
        <circle class="hub" r="7" />
      ) : (
        <g class={heading ? 'three-lines' : undefined}>
          <text class="word" y="-18">
            {word}
          </text>
          <text class="figure" y={heading ? 17 : 28}>
            {figure}
          </text>
          {heading && (
            <text class={counter ? 'word' : 'heading'} y="35">
              {heading}
            </text>
          )}
        </g>
      )}
    </svg>
  );
}
