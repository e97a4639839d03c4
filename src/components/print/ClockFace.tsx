import type { JSX } from 'preact';
import { placeOfHour } from '@components/dice/Clock';
import { Die } from '@components/dice/Die';
import { printWords as words } from '@lib/print';
import { CLOCK_NUMBERS, FACES } from '@lib/rules';
import './clock-face.css';

/** The short clock draws each number as a die too, for those who cannot read numerals yet. */
function Pips(): JSX.Element {
  return (
    <>
      {FACES.map((face) => {
        const { x, y } = placeOfHour(face, CLOCK_NUMBERS.length);
        return (
          <svg
            key={face}
            x={x * 0.6 - 9}
            y={y * 0.6 - 9}
            width="18"
            height="18"
            viewBox="0 0 100 100"
          >
            <Die face={face} which={1} />
          </svg>
        );
      })}
    </>
  );
}

/** A clock to cross off or colour. */
export function ClockFace({ goal }: { goal: number }): JSX.Element {
  return (
    <svg
      class="clock-face"
      viewBox="-100 -100 200 200"
      role="img"
      aria-label={words.drawn.clock(goal)}
    >
      <circle class="rim" r="98" />
      {CLOCK_NUMBERS.map((hour) => {
        const { x, y } = placeOfHour(hour, CLOCK_NUMBERS.length);
        return hour > goal ? (
          <circle key={hour} class="dot" cx={x} cy={y} r="1.5" />
        ) : (
          <g key={hour} transform={`translate(${x} ${y})`}>
            <circle r="16" />
            <text y="7">{hour}</text>
          </g>
        );
      })}
      {goal === FACES.length && <Pips />}
      <path class="hand" d="M0 0V-26M-5-20l5-7 5 7" transform="rotate(30)" />
      <circle class="dot" r="3" />
    </svg>
  );
}
