import type { JSX } from 'preact';
import { DIE_CLASSES } from '@components/dice/Die';
import { numbersFrom, TOTAL_RANGE } from '@lib/rules';
import { Counter, Drawing, totalOfAddends, WIDTH, type PictureProps } from './picture';

const STEP = 68;
const LINE = 84;
const LABELS = 124;

const xOf = (number: number): number => WIDTH / 2 + (number - TOTAL_RANGE.max / 2) * STEP;

/** Counts on in hops from the larger die, or from the known one when the other is missing. */
export function NumberLine(props: PictureProps): JSX.Element {
  const { addends, answered, missing } = props;
  const [start, hops] = [...addends].sort((one, other) =>
    missing ? one.which - other.which : other.value - one.value,
  );
  const total = totalOfAddends(addends);
  // With one die, marking the start would give the answer away.
  const started = answered || hops !== undefined;

  return (
    <Drawing name="Number line" {...props}>
      <path class="axis" d={`M${xOf(0)} ${LINE}H${xOf(TOTAL_RANGE.max)}`} />
      {started && (
        <path
          class={`stride ${DIE_CLASSES[start!.which]}`}
          d={`M${xOf(0)} ${LINE}H${xOf(start!.value)}`}
        />
      )}
      {hops && (answered || missing) && (
        <circle class="target" cx={xOf(total)} cy={LABELS} r="24" />
      )}
      {numbersFrom(0, TOTAL_RANGE.max).map((number) => (
        <g key={number}>
          <path class="axis" d={`M${xOf(number)} ${LINE - 10}v20`} />
          <text x={xOf(number)} y={LABELS} dy="0.35em">
            {number}
          </text>
        </g>
      ))}
      {started && (
        <Counter
          which={start!.which}
          x={xOf(start!.value)}
          y={LABELS}
          radius={24}
          label={start!.value}
        />
      )}
      {answered &&
        numbersFrom(1, hops?.value ?? 0).map((hop) => {
          const from = xOf(start!.value + hop - 1);
          return (
            <g
              key={hop}
              class={`hop ${DIE_CLASSES[hops!.which]}`}
              style={{ animationDelay: `${(hop - 1) * 0.3}s` }}
            >
              <path d={`M${from} ${LINE - 8}c8-48 ${STEP - 8}-48 ${STEP} 0`} />
              <text x={from + STEP / 2} y="28">
                {hop}
              </text>
            </g>
          );
        })}
    </Drawing>
  );
}
