import type { JSX } from 'preact';
import { numbersFrom } from '@lib/rules';
import { counting, type Draw } from './drawn';

/** From the first finger to the little one: where each stands, and how high it reaches. */
const FINGERS = [
  [58, 22],
  [85, 14],
  [112, 24],
  [138, 46],
] as const;

/** The thumb goes up last. */
function Hand({ up, at }: { up: number; at: string }): JSX.Element {
  const limb = (d: string): JSX.Element => (
    <g key={d}>
      <path class="limb-edge" d={d} />
      <path class="limb" d={d} />
    </g>
  );
  return (
    <g transform={at}>
      {up > 4 && limb('M62 146L16 96')}
      {FINGERS.slice(0, up).map(([x, top]) => limb(`M${x} 110V${top}`))}
      <path class="skin" d="M44 98v36q0 30 24 42v14h60v-14q24-12 24-42V98" />
      {FINGERS.slice(up).map(([x]) => limb(`M${x} 92v24`))}
      {up <= 4 && limb('M56 150l34-8')}
      <rect class="sleeve" x="60" y="180" width="76" height="20" rx="6" />
    </g>
  );
}

export const fingers: Draw = counting((count) => ({
  width: count > 5 ? 330 : 160,
  height: 200,
  art: (
    <>
      {numbersFrom(0, count > 5 ? 1 : 0).map((hand) => (
        <Hand
          key={hand}
          up={hand ? count - 5 : Math.min(5, count)}
          at={hand ? 'translate(170)' : 'translate(160) scale(-1 1)'}
        />
      ))}
    </>
  ),
}));

export const say: Draw = (numbers) => {
  const said = numbers.join(', ');
  const bubble = Math.max(120, 50 + said.length * 24);
  return {
    width: 146 + bubble,
    height: 170,
    art: (
      <>
        <path class="sleeve" d="M8 170q2-40 54-40t54 40z" />
        <circle class="skin" cx="62" cy="84" r="50" />
        <path class="hair" d="M9 86C2 12 120 10 115 80C96 76 80 66 72 54C60 70 34 80 9 86z" />
        <path class="eyes" d="M52 90h.01M86 90h.01" />
        <ellipse class="hair" cx="71" cy="112" rx="10" ry="8" />
        <path
          class="paper"
          d={`M168 6h${bubble - 48}q24 0 24 24v52q0 24-24 24H168q-8 0-14-3l-32 11l22-32V30q0-24 24-24z`}
        />
        <text class="said" x={144 + bubble / 2} y="76">
          {said}
        </text>
      </>
    ),
  };
};
