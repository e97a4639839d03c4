import type { JSX } from 'preact';
import { Counter } from '@components/addition/marks';
import { Clock } from '@components/dice/Clock';
import { PlacedDie } from '@components/dice/Die';
import type { Value } from '@lib/illustration';
import { ALL_THROWS, choicesFrom, FACES, numbersFrom, STANDARD_RULES, totalOf } from '@lib/rules';
import { counting, type Draw, type Drawn } from './drawn';

const DIE = 180;
const TILTS = [-6, 5, -4];

const faceOf = (value: Value | undefined): number | undefined =>
  typeof value === 'number' ? value : undefined;

function diceOf(values: readonly Value[], thrown: boolean): Drawn {
  const shown = [...values.keys()].filter((which) => values[which] !== '_');
  const pitch = DIE + 16;
  const top = thrown ? 56 : 0;
  return {
    width: shown.length * pitch - (thrown ? 0 : 16),
    height: top + DIE + (thrown ? 10 : 0),
    art: (
      <>
        {shown.map((which, at) => (
          <g
            key={which}
            transform={`translate(${at * pitch + DIE / 2 + (thrown ? 8 : 0)} ${top + DIE / 2}) rotate(${thrown ? TILTS[which] : 0})`}
          >
            {thrown && (
              <path class="motion" d="M-46-106q-4-18-16-30M0-108q-4-22-18-36M46-106q-4-18-16-30" />
            )}
            <PlacedDie face={faceOf(values[which])} which={which} x={0} y={0} size={DIE} />
          </g>
        ))}
      </>
    ),
  };
}

/** Upside down, 200 across its mouth and 190 high. */
function Cup({ at, asks }: { at: string; asks?: boolean }): JSX.Element {
  return (
    <g transform={at}>
      <path class="cup" d="M50 2h100q12 0 14 12l26 158H10L36 14q2-12 14-12z" />
      <rect class="cup rim" x="2" y="168" width="196" height="20" rx="10" />
      {asks && (
        <text class="on-cup" x="100" y="122">
          ?
        </text>
      )}
    </g>
  );
}

const cup: Draw = ([under]) =>
  typeof under === 'number'
    ? {
        width: 200,
        height: 330,
        art: (
          <>
            <PlacedDie face={under} which={0} x={100} y={240} size={DIE} />
            <Cup at="translate(-6 4) scale(1.06)" />
            <path class="pointer on-cup" d="M100 50v88m-30-30l30 30l30-30" />
          </>
        ),
      }
    : { width: 200, height: 190, art: <Cup at="" asks={under === '?'} /> };

const lift: Draw = counting((count) => {
  const width = Math.max(220, count * 64);
  const left = (width - count * 64) / 2;
  return {
    width,
    height: 300,
    art: (
      <>
        <Cup at={`translate(${width / 2 - 100} 14) rotate(-10 100 95)`} />
        <path
          class="pointer on-cup"
          transform={`translate(${width / 2} 104) rotate(-10)`}
          d="M0 40v-84m-28 28l28-28l28 28"
        />
        <g class="sum-picture">
          {numbersFrom(0, count - 1).map((at) => (
            <Counter key={at} which={0} x={left + 32 + at * 64} y={268} radius={27} />
          ))}
        </g>
      </>
    ),
  };
});

const clock: Draw = counting((need, goal = STANDARD_RULES.goal) => ({
  width: 330,
  height: 330,
  art: (
    <svg width="330" height="330">
      <Clock name="" need={need} goal={goal} plain />
    </svg>
  ),
}));

const SQUARE = 47;

const grid: Draw = ([total]) => ({
  width: 7 * SQUARE,
  height: 7 * SQUARE,
  art: (
    <>
      {FACES.flatMap((face) => {
        const [near, far] = [SQUARE / 2 - 3, (face + 0.5) * SQUARE];
        return [
          <PlacedDie key={face} face={face} which={0} x={near} y={far} size={40} />,
          <PlacedDie key={-face} face={face} which={1} x={far} y={near} size={40} />,
        ];
      })}
      {ALL_THROWS.map((dice) => (
        <rect
          key={dice.join()}
          class={totalOf(dice) === total ? 'square marked' : 'square'}
          x={dice[1] * SQUARE + 2}
          y={dice[0] * SQUARE + 2}
          width={SQUARE - 4}
          height={SQUARE - 4}
          rx="7"
        />
      ))}
    </>
  ),
});

const choices: Draw = () => ({
  width: 384,
  height: 300,
  art: (
    <>
      {choicesFrom(3).map((counted, at) => {
        const used = [...counted.keys()].filter((which) => counted[which]);
        const width = used.length === 3 ? 200 : 120;
        const x = used.length === 3 ? 192 : 62 + (at % 3) * 130;
        return (
          <g key={at} transform={`translate(${x} ${48 + (used.length - 1) * 102})`}>
            <rect class="square" x={-width / 2} y="-44" width={width} height="88" rx="14" />
            {used.map((which, place) => (
              <PlacedDie
                key={which}
                face={0}
                numeral={false}
                which={which}
                x={(place - (used.length - 1) / 2) * 52}
                y={0}
                size={46}
              />
            ))}
          </g>
        );
      })}
    </>
  ),
});

export const DICE_PIECES = {
  dice: (values: readonly Value[]): Drawn => diceOf(values, false),
  throw: (values: readonly Value[]): Drawn => diceOf(values, true),
  cup,
  lift,
  clock,
  grid,
  choices,
};
