import type { JSX } from 'preact';
import { placeOfHour } from '@components/dice/Clock';
import { Die } from '@components/dice/Die';
import { CLOCK_NUMBERS, FACES } from '@lib/rules';
import type { HitQuestion } from '@lib/worksheets';
import { WriteOn } from './blanks';
import { Example } from './Example';
import { Sheet } from './Sheet';
import './clock-sheet.css';

/** A hit and a miss on each clock, for the two players to share. */
const EXAMPLES: Record<6 | 12, readonly (readonly HitQuestion[])[]> = {
  6: [
    [
      { need: 1, dice: [1, 4] },
      { need: 2, dice: [3, 1] },
    ],
    [
      { need: 3, dice: [2, 1] },
      { need: 5, dice: [2, 2] },
    ],
  ],
  12: [
    [
      { need: 2, dice: [2, 5] },
      { need: 4, dice: [5, 6] },
    ],
    [
      { need: 6, dice: [4, 2] },
      { need: 7, dice: [6, 3] },
    ],
  ],
};

/** The short clock draws each number as a die too, for those who cannot read numerals yet. */
function Pips(): JSX.Element {
  return (
    <>
      {FACES.map((face) => {
        const { x, y } = placeOfHour(face);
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

function ClockFace({ goal }: { goal: number }): JSX.Element {
  return (
    <svg
      class="clock-face"
      viewBox="-100 -100 200 200"
      role="img"
      aria-label={`A clock from 1 to ${goal}`}
    >
      <circle class="rim" r="98" />
      {CLOCK_NUMBERS.map((hour) => {
        const { x, y } = placeOfHour(hour);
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

/** A clock each for two players. */
export function ClockSheet({ goal }: { goal: 6 | 12 }): JSX.Element {
  return (
    <Sheet title={`Clocks to ${goal}`} goal={goal}>
      {EXAMPLES[goal].map((examples, player) => (
        <div key={player} class="clock-place">
          <ClockFace goal={goal} />
          <div>
            <WriteOn label="Name" />
            <p>
              Start at 1. Take turns to throw both dice. Cross off or colour each number that you
              make. <b>The first to {goal} wins.</b>
            </p>
            <div class="sheet-columns">
              {examples.map((example) => (
                <Example key={example.need} {...example} />
              ))}
            </div>
          </div>
        </div>
      ))}
    </Sheet>
  );
}
