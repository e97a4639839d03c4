import type { JSX } from 'preact';
import { DIE_CLASSES } from '@components/dice/Die';
import type { FramesFigure } from '@lib/addition';
import { numbersFrom } from '@lib/rules';
import { Drawing } from './Drawing';
import { At, Counters, HEIGHT, Label, WIDTH, Whole, type PictureProps, type Point } from './marks';

const GAP = 56;
/** Room beside a frame for a numeral. */
const MARGIN = 82;

/** One empty ten frame, from its top left corner. */
export function Frame({ cell, ...corner }: Point & { cell: number }): JSX.Element {
  const lines = numbersFrom(1, 4).map((column) => `M${column * cell} 0v${2 * cell}`);
  return (
    <At {...corner} class="frame">
      <rect width={5 * cell} height={2 * cell} rx="8" />
      <path d={`M0 ${cell}h${5 * cell}${lines.join('')}`} />
    </At>
  );
}

/** Side by side, or one above another when compact. */
export function TenFrames({
  figure,
  step,
  compact,
  solid,
}: PictureProps<FramesFigure>): JSX.Element {
  const { frames, counters, outlines, notes = [] } = figure;
  const cell = frames > 2 && !compact ? 52 : 68;
  const [across, down] = [5 * cell, 2 * cell];
  const width = compact ? across + 2 * MARGIN : WIDTH;
  const height = compact ? frames * (down + GAP) - GAP + 6 : HEIGHT;
  const left = (width - (compact ? across : frames * (across + GAP) - GAP)) / 2;

  const cornerOf = (frame: number): Point =>
    compact
      ? { x: left, y: 3 + frame * (down + GAP) }
      : { x: left + frame * (across + GAP), y: (HEIGHT - down) / 2 };
  const centreOf = (place: number): Point => {
    const { x, y } = cornerOf(Math.floor(place / 10));
    return {
      x: x + ((place % 5) + 0.5) * cell,
      y: y + (Math.floor((place % 10) / 5) + 0.5) * cell,
    };
  };
  const beside = (frame: number, onLeft: boolean, row: number = 0.5): Point => {
    const { x, y } = cornerOf(frame);
    return { x: onLeft ? x - MARGIN / 2 : x + across + MARGIN / 2 + 2, y: y + (row + 0.5) * cell };
  };
  const radius = cell * 0.39;
  const arrow = compact
    ? `translate(${width / 2} ${3 + down + GAP / 2}) rotate(90)`
    : `translate(${width / 2} ${HEIGHT / 2})`;

  return (
    <Drawing step={step} width={width} height={height}>
      <g>
        {numbersFrom(0, frames - 1).map((frame) => (
          <Frame key={frame} {...cornerOf(frame)} cell={cell} />
        ))}
      </g>
      {outlines && (
        <g class={`outline ${DIE_CLASSES[outlines.which]}`}>
          {outlines.cells.map(centreOf).map(({ x, y }) => (
            <circle key={`${x} ${y}`} cx={x} cy={y} r={radius} />
          ))}
          {outlines.vacated && (
            <path class="arrow" transform={arrow} d="M18 0H-18m14-14L-18 0l14 14" />
          )}
        </g>
      )}
      <Counters
        all={counters.map(({ cell: place, ...counter }) => ({ ...counter, ...centreOf(place) }))}
        radius={radius}
        solid={outlines?.vacated ? undefined : solid}
      />
      {notes.map(({ frame, row, value }) => (
        <Label
          key={`${frame} ${row}`}
          class="figure"
          {...beside(frame, frame === 0 && !compact, row)}
        >
          {value}
        </Label>
      ))}
      {step.missing && <Whole {...beside(frames - 1, false)} radius={34} value={step.total} />}
    </Drawing>
  );
}
