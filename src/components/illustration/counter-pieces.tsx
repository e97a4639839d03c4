import type { JSX } from 'preact';
import { Creature } from '@components/addition/Creature';
import { Counter } from '@components/addition/marks';
import { PartsAndWhole } from '@components/addition/PartsAndWhole';
import { SumPicture } from '@components/addition/SumPicture';
import { Frame } from '@components/addition/TenFrames';
import { Clock } from '@components/dice/Clock';
import { stepsOf, type Which } from '@lib/addition';
import { numbersFrom } from '@lib/rules';
import { counting, type Draw, type Drawn } from './drawn';

const CELL = 68;
const RADIUS = 27;

const middleOf = (place: number, across: number): { x: number; y: number } => ({
  x: ((place % across) + 0.5) * CELL,
  y: (Math.floor(place / across) + 0.5) * CELL,
});

const laid = (which: Which, from: number, count: number, across: number): JSX.Element[] =>
  numbersFrom(from, from + count - 1).map((place) => (
    <Counter key={place} which={which} {...middleOf(place, across)} radius={RADIUS} />
  ));

export const counters: Draw = counting((count) => {
  const across = count > 3 ? Math.ceil(count / 2) : count;
  return {
    width: across * CELL,
    height: Math.ceil(count / across) * CELL,
    art: <g class="sum-picture">{laid(0, 0, count, across)}</g>,
  };
});

export const frame: Draw = counting((blue, amber = 0, gaps = 0) => ({
  width: 5 * CELL,
  height: 2 * CELL,
  art: (
    <g class="sum-picture">
      <Frame x={0} y={0} cell={CELL} />
      {laid(0, 0, blue, 5)}
      {laid(1, blue, amber, 5)}
      <g class="outline second">
        {numbersFrom(blue + amber, blue + amber + gaps - 1).map((place) => {
          const { x, y } = middleOf(place, 5);
          return <circle key={place} cx={x} cy={y} r={RADIUS} />;
        })}
      </g>
    </g>
  ),
}));

export const ducks: Draw = counting((blue, amber = 0) => ({
  width: Math.min(5, blue + amber) * CELL,
  height: Math.ceil((blue + amber) / 5) * CELL,
  art: (
    <g class="sum-picture">
      {numbersFrom(0, blue + amber - 1).map((place) => (
        <Creature key={place} cast="ducks" which={place < blue ? 0 : 1} {...middleOf(place, 5)} />
      ))}
    </g>
  ),
}));

const boxed = (width: number, height: number, art: JSX.Element): Drawn => ({
  width,
  height,
  art: <svg {...{ width, height }}>{art}</svg>,
});

export const parts: Draw = (values) =>
  boxed(
    360,
    200,
    <PartsAndWhole known={values.map((each) => (typeof each === 'number' ? each : undefined))} />,
  );

export const oclock: Draw = counting((hour) =>
  boxed(300, 300, <Clock name="" need={hour + 1} goal={hour} counter hands plain />),
);

export const rows: Draw = counting((top, bottom) => {
  const across = Math.max(top, bottom);
  return {
    width: across * CELL + 8,
    height: 2 * CELL + 8,
    art: (
      <g class="sum-picture" transform="translate(4 4)">
        <rect
          class="box"
          x="-2"
          y="-2"
          width={Math.min(top, bottom) * CELL + 2}
          height={2 * CELL + 4}
          rx="22"
        />
        {laid(0, 0, top, across)}
        {laid(1, across, bottom, across)}
      </g>
    ),
  };
});

export const line: Draw = counting((...addends) => {
  // The sums' own compact line has room for six steps, or for the hops if they are more.
  const size = { width: (Math.max(6, Math.min(...addends) + 1) + 1) * CELL, height: 160 };
  return {
    ...size,
    art: (
      <svg {...size}>
        <SumPicture step={stepsOf({ addends }, { picture: 'line' }).at(-1)!} compact />
      </svg>
    ),
  };
});
