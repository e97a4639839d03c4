import type { JSX } from 'preact';
import { numbersFrom } from '@lib/rules';
import { counting, type Draw } from './drawn';

/** Its point is at the origin, and it leans to the right. */
function Pencil({ at }: { at: string }): JSX.Element {
  return (
    <g transform={`${at} rotate(24)`}>
      <path class="wood" d="M0 0l-14-36h28z" />
      <path class="hair" d="M0 0l-6-15h12z" />
      <path class="sleeve" d="M-14-36v-106q0-8 8-8h12q8 0 8 8v106z" />
    </g>
  );
}

export const pencil: Draw = () => ({
  width: 78,
  height: 146,
  art: <Pencil at="translate(2 144)" />,
});

export const write: Draw = ([first, second, total]) => {
  const width = 236 + `${first}${second}${total}`.length * 48;
  return {
    width: width + 18,
    height: 190,
    art: (
      <>
        <rect class="paper" x="2" y="44" width={width} height="144" rx="16" />
        <text class="written" x={width / 2} y="154">
          <tspan class="blue">{first}</tspan> + <tspan class="amber">{second}</tspan> = {total}
        </text>
        <Pencil at={`translate(${width - 40} 86) scale(0.75)`} />
      </>
    ),
  };
};

export const cards: Draw = (numbers) => ({
  width: numbers.length * 128 - 12,
  height: 156,
  art: (
    <>
      {numbers.map((number, at) => (
        <g key={at} transform={`translate(${at * 128})`}>
          <rect
            class={number === '?' ? 'paper wanted' : 'paper'}
            x="2"
            y="2"
            width="112"
            height="152"
            rx="16"
          />
          <text class="written" x="58" y="106">
            {number}
          </text>
        </g>
      ))}
    </>
  ),
});

export const tally: Draw = counting((count) => {
  const marks = numbersFrom(0, count - 1).map((mark) => {
    const gate = 44 + Math.floor(mark / 5) * 112;
    return mark % 5 < 4 ? `M${gate + (mark % 5) * 20} 76v80` : `M${gate - 12} 144l84-56`;
  });
  const width = 60 + Math.ceil(count / 5) * 112;
  return {
    width: width + 50,
    height: 190,
    art: (
      <>
        <rect class="paper" x="2" y="44" width={width} height="144" rx="16" />
        <path class="marks" d={marks.join('')} />
        <Pencil at={`translate(${width - 26} 150)`} />
      </>
    ),
  };
});

export const sheet: Draw = () => ({
  width: 220,
  height: 290,
  art: (
    <>
      <rect class="paper" x="2" y="2" width="216" height="286" rx="8" />
      <path class="motion" d="M28 38h110" />
      {[92, 70, 84].map((length, row) => (
        <g key={row} transform={`translate(0 ${96 + row * 70})`}>
          <path class="motion" d={`M28-8h${length}M28 10h${length - 30}`} />
          <rect class="square" x="140" y="-23" width="54" height="46" rx="7" />
        </g>
      ))}
    </>
  ),
});

export const tablet: Draw = () => ({
  width: 300,
  height: 210,
  art: (
    <>
      <rect class="hair" width="300" height="210" rx="22" />
      <rect class="screen" x="18" y="16" width="264" height="178" rx="8" />
      <path class="pointer" d="M84 62V38h24M192 38h24v24M216 148v24h-24M108 172H84v-24" />
      <path class="code" d="M107 62h28v28h-28zM165 62h28v28h-28zM107 120h28v28h-28z" />
      <path
        class="hair"
        d="M116 71h10v10h-10zM174 71h10v10h-10zM116 129h10v10h-10zM145 59h10v20h-10zM145 90h10v20h-30v-10h20zM104 100h10v10h-10zM165 100h31v10h-11v20h-10v-20h-10zM145 120h20v20h10v11h-20v-21h-10zM185 140h11v11h-11z"
      />
    </>
  ),
});

export const home: Draw = () => ({
  width: 280,
  height: 260,
  art: (
    <>
      <path class="paper" d="M34 110h212v148H34z" />
      <path class="cup" d="M200 24h30v70h-30z" />
      <path class="cup rim" d="M4 122L140 4l136 118z" />
      <path class="sleeve" d="M62 258v-92q0-10 10-10h42q10 0 10 10v92z" />
      <path class="wood" d="M156 156h62v56h-62zm31 0v56m-31-28h62" />
    </>
  ),
});

export const arrow: Draw = () => ({
  width: 90,
  height: 70,
  art: <path class="pointer" d="M8 35h72m-28-28l28 28l-28 28" />,
});
