import type { JSX } from 'preact';
import { DIE_CLASSES } from '@components/dice/Die';
import type { PipsFigure } from '@lib/addition';
import { numbersFrom, sum } from '@lib/rules';
import { Drawing } from './Drawing';
import { Counters, HEIGHT, Label, WIDTH, Whole, type PictureProps, type Placed } from './marks';

const WIDEST_STEP = 68;
const GAP = 46;
/** The cover over a hidden die's pips is as wide as this many, whatever it hides. */
const COVER = 3;

/** The dice's pips in a row, low enough on the board for a child to reach and count. */
export function PipRow({ figure, step, solid, numberOf }: PictureProps<PipsFigure>): JSX.Element {
  const { groups, counted } = figure;
  const sizes = groups.map(({ value }) => value ?? COVER);
  const gaps = (groups.length - 1) * GAP;
  const pitch = Math.min(WIDEST_STEP, (WIDTH - (counted ? 0 : gaps)) / sum(sizes));
  const radius = pitch * 0.46;
  const width = sum(sizes) * pitch + (counted ? 0 : gaps);
  const left = (WIDTH - width) / 2;
  const y = step.missing ? HEIGHT - 38 : HEIGHT / 2;
  const before = (group: number): number => sum(sizes.slice(0, group));
  const leftOf = (group: number): number =>
    left + before(group) * pitch + (counted ? 0 : group * GAP);

  const pips = groups.flatMap(({ which, value = 0 }, group) =>
    numbersFrom(0, value - 1).map((index): Placed => ({
      which,
      index,
      x: leftOf(group) + (index + 0.5) * pitch,
      y,
      label: counted ? before(group) + index + 1 : numberOf?.(which, index) || undefined,
    })),
  );

  return (
    <Drawing step={step}>
      <Counters all={pips} radius={radius} solid={solid} />
      {groups.map(
        ({ which, value }, group) =>
          value === undefined && (
            <g key={which} class={`outline ${DIE_CLASSES[which]}`}>
              <rect
                x={leftOf(group)}
                y={y - radius}
                width={COVER * pitch}
                height={2 * radius}
                rx={radius}
              />
              <Label x={leftOf(group) + (COVER * pitch) / 2} y={y}>
                ?
              </Label>
            </g>
          ),
      )}
      {step.missing && (
        <>
          <path
            class="rule"
            d={`M${left} 78v-22q0-18 18-18h${Math.max(0, width - 36)}q18 0 18 18v22`}
          />
          <Whole x={WIDTH / 2} y={38} radius={34} value={step.total} />
        </>
      )}
    </Drawing>
  );
}
