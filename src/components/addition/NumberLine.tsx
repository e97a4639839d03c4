import type { JSX } from 'preact';
import { DIE_CLASSES } from '@components/dice/Die';
import type { LineFigure } from '@lib/addition';
import { numbersFrom } from '@lib/rules';
import { Drawing } from './Drawing';
import { Counter, inBrowser, Label, WIDTH, Whole, type PictureProps } from './marks';

const LINE = 90;
const LABELS = 131;
const WIDEST_STEP = 68;
const SECONDS_A_HOP = 0.3;
/** A phone has room for this many steps of the line, round about the hops. */
const COMPACT_STEPS = 6;

export function NumberLine({ figure, step, compact }: PictureProps<LineFigure>): JSX.Element {
  const { start, hops } = figure;
  const landing = hops.at(-1)?.to ?? 0;
  const cropped = compact && start !== undefined && !step.missing;
  const first = cropped ? Math.max(0, start.value - 1) : 0;
  const last = cropped ? Math.max(first + COMPACT_STEPS, landing) : figure.last;
  const pitch = Math.min(WIDEST_STEP, (WIDTH - 44) / (last - first));
  const width = cropped ? (last - first + 1) * pitch : WIDTH;
  const xOf = (number: number): number => width / 2 + (number - (first + last) / 2) * pitch;
  const radius = Math.min(27, pitch * 0.52);
  const numbers = numbersFrom(first, last);
  const ticks = numbers.map((number) =>
    number % 5 ? `M${xOf(number)} ${LINE - 8}v16` : `M${xOf(number)} ${LINE - 13}v26`,
  );

  return (
    <Drawing step={step} width={width}>
      {start && (
        <path
          class={`stride ${DIE_CLASSES[start.which]}`}
          d={`M${xOf(first)} ${LINE}H${xOf(start.value)}`}
        />
      )}
      <path class="rule" d={`M${xOf(first)} ${LINE}H${xOf(last)}${ticks.join('')}`} />
      <g class={pitch < 50 ? 'crowded' : undefined}>
        {numbers.map((number) =>
          number === start?.value ? (
            <Counter
              key={number}
              which={start.which}
              x={xOf(number)}
              y={LABELS}
              radius={radius}
              label={number}
            />
          ) : number === step.total ? (
            <Whole key={number} x={xOf(number)} y={LABELS} radius={radius} value={number} />
          ) : (
            <Label key={number} class="tick" x={xOf(number)} y={LABELS}>
              {number}
            </Label>
          ),
        )}
      </g>
      {hops.map(({ which, from, to, label }, hop) => {
        const length = (to - from) * pitch;
        return (
          <g
            key={from}
            class={`hop ${DIE_CLASSES[which]}`}
            style={inBrowser({ animationDelay: `${hop * SECONDS_A_HOP}s` })}
          >
            <path
              d={`M${xOf(from)} ${LINE - 10}c${length / 9}-46 ${length * (8 / 9)}-46 ${length} 0`}
            />
            <circle cx={xOf(to)} cy={LINE} r="8" />
            <Label x={xOf(from) + length / 2} y={21}>
              {label}
            </Label>
          </g>
        );
      })}
    </Drawing>
  );
}
