import type { JSX } from 'preact';
import type { Which } from '@lib/addition';
import { numbersFrom } from '@lib/rules';
import { storyWords as words, type Cast, type Tableau } from '@lib/stories';
import { Creature } from './Creature';
import { Label, Whole } from './marks';
import './sum-picture.css';

const [WIDTH, HEIGHT] = [1240, 360];
const [CELL, PANEL, TOP] = [70, 380, 62];

interface GroupProps {
  cast: Cast;
  /** Each one's die. Undefined while they are hiding. */
  members?: readonly (Which | undefined)[];
  x: number;
  y: number;
  arriving?: boolean;
}

/** In rows of five round a middle, or else the bush that they are behind. */
function Group({ cast, members, x, y, arriving }: GroupProps): JSX.Element {
  const count = members?.length ?? 0;
  const [across, down] = [Math.min(5, count), Math.ceil(count / 5)];
  return (
    <g transform={`translate(${x} ${y})`}>
      <g class={arriving ? 'swims-in' : undefined}>
        {members?.map((which, at) => (
          <Creature
            key={at}
            cast={cast}
            which={which}
            x={((at % 5) - (across - 1) / 2) * CELL}
            y={(Math.floor(at / 5) - (down - 1) / 2) * CELL + 4}
          />
        )) ?? (
          <g class="bush">
            <path d="M-118 76a48 48 0 0 1-8-92a54 54 0 0 1 72-48a62 62 0 0 1 108 0a54 54 0 0 1 72 48a48 48 0 0 1-8 92z" />
            <Label x={0} y={0}>
              ?
            </Label>
          </g>
        )}
      </g>
    </g>
  );
}

const all = (count: number | undefined, which?: Which): (Which | undefined)[] | undefined =>
  count === undefined ? undefined : numbersFrom(1, count).map(() => which);

function FirstThenNow({ cast, known: [first, second, total], told }: Tableau): JSX.Element {
  const parts = [all(first, 0), all(second, 1)];
  // While a part is the question, the whole must not show which of them it is made of.
  const whole = total !== undefined && parts.every(Boolean) ? parts.flat() : all(total);
  const middle = (TOP + HEIGHT) / 2;
  return (
    <>
      {[...parts, whole].map((members, at) => {
        const left = (at * (WIDTH - PANEL)) / 2;
        const x = left + PANEL / 2;
        return (
          <g key={at} class={at < told ? undefined : 'to-come'}>
            <Label x={x} y={26}>
              {words.times[at]}
            </Label>
            <rect class="ground" x={left} y={TOP} width={PANEL} height={HEIGHT - TOP} rx="40" />
            {at > 0 && <path class="arrow" d={`M${left - 38} ${middle}h26m-11-12l12 12l-12 12`} />}
            {at < told && (
              <Group cast={cast} members={members} x={x} y={middle} arriving={at === 1} />
            )}
          </g>
        );
      })}
    </>
  );
}

function Together({ cast, known: [first, second, total], told }: Tableau): JSX.Element {
  const middle = WIDTH / 2;
  return (
    <>
      <rect class="ground" x={middle - 460} y="130" width="920" height="230" rx="80" />
      {[all(first, 0), all(second, 1)].slice(0, told).map((members, at) => (
        <Group key={at} cast={cast} members={members} x={middle + (at ? 220 : -220)} y={245} />
      ))}
      {told > 2 && (
        <>
          <path class="rule" d={`M${middle - 420} 116q0-62 62-62h716q62 0 62 62`} />
          <Whole x={middle} y={54} radius={50} value={total} />
        </>
      )}
    </>
  );
}

/** A story so far, acted out by counters. It fills the box that it is put in. */
export function StoryPicture({ tableau }: { tableau: Tableau }): JSX.Element {
  const { kind, cast, known, told } = tableau;
  const label = words.picture(cast, known.slice(0, told));
  return (
    <svg
      class={`sum-picture as-story of-${cast}`}
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={label}
      data-picture={label}
    >
      <g aria-hidden="true">
        {kind === 'change' ? <FirstThenNow {...tableau} /> : <Together {...tableau} />}
      </g>
    </svg>
  );
}
