import type { ComponentChildren, JSX } from 'preact';
import { DIE_CLASSES } from '@components/dice/Die';
import type { Figure, Step, Which } from '@lib/addition';

/** A wide picture is drawn to this size, so that its smallest text can be read from the back row. */
export const WIDTH = 900;
export const HEIGHT = 160;

export interface PictureOptions {
  /** No wider than it need be, for a small screen. Ten frames go one above another. */
  compact?: boolean;
  /** Draws this die's counters as one numbered block, which cannot be counted one by one. */
  solid?: Which;
  /** The number that a tapped pip has been given, or 0. */
  numberOf?(which: Which, pip: number): number;
}

export interface PictureProps<Drawn extends Figure> extends PictureOptions {
  figure: Drawn;
  step: Step;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The security policy forbids a style in built HTML, where nothing moves anyway. */
export const inBrowser = (style: JSX.CSSProperties): JSX.CSSProperties | undefined =>
  import.meta.env.SSR ? undefined : style;

/** Slides when its place changes. Safari animates the style, but not the attribute. */
export function At(props: Point & { class?: string; children: ComponentChildren }): JSX.Element {
  const { x, y } = props;
  return (
    <g
      class={`slides ${props.class ?? ''}`}
      transform={`translate(${x} ${y})`}
      style={inBrowser({ transform: `translate(${x}px, ${y}px)` })}
    >
      {props.children}
    </g>
  );
}

export function Label(props: Point & { class?: string; children: ComponentChildren }): JSX.Element {
  return <text dy="0.35em" {...props} />;
}

export interface Placed extends Point {
  readonly which: Which;
  readonly index: number;
  readonly label?: number;
}

/** Amber counters have a dot and the third die's a ring, so that colour is not the only signal. */
export function Counter(props: Omit<Placed, 'index'> & { radius: number }): JSX.Element {
  const { which, x, y, radius, label } = props;
  return (
    <At x={x} y={y} class={`counter ${DIE_CLASSES[which]}`}>
      <circle class="body" r={radius} />
      {label !== undefined ? (
        <text dy="0.35em">{label}</text>
      ) : which === 1 ? (
        <circle r={radius / 4} />
      ) : (
        which === 2 && <circle class="ring" r={radius / 2.2} />
      )}
    </At>
  );
}

/** One die's counters run together: a bar for each row of them, and their number on the first. */
function Block({ counters, radius }: { counters: Placed[]; radius: number }): JSX.Element {
  const reach = radius * 1.2;
  const bars = [...new Set(counters.map(({ y }) => y))].map((y) => {
    const across = counters.filter((counter) => counter.y === y).map(({ x }) => x);
    const x = Math.min(...across) - reach;
    return { x, y: y - reach, width: Math.max(...across) + reach - x, height: 2 * reach };
  });
  const top = bars[0]!;
  return (
    <g class={`block ${DIE_CLASSES[counters[0]!.which]}`}>
      {bars.map((bar, row) => (
        <rect key={row} {...bar} y={top.y} height={bar.y + bar.height - top.y} rx="8" />
      ))}
      <Label x={top.x + top.width / 2} y={top.y + reach}>
        {counters.length}
      </Label>
    </g>
  );
}

/** Kept in the dice's own order, so that each counter slides to its new place. */
export function Counters(props: { all: Placed[]; radius: number; solid?: Which }): JSX.Element {
  const { all, radius, solid } = props;
  const block = all.filter(({ which }) => which === solid);
  return (
    <g>
      {block.length > 0 && <Block counters={block} radius={radius} />}
      {all
        .filter(({ which }) => which !== solid)
        .sort((one, other) => one.which - other.which || one.index - other.index)
        .map(({ index, ...counter }) => (
          <Counter key={`${counter.which}-${index}`} {...counter} radius={radius} />
        ))}
    </g>
  );
}

/** A whole: the number to be reached, or a question mark while that is the question. */
export function Whole({
  x,
  y,
  radius,
  value,
}: Point & { radius: number; value?: number }): JSX.Element {
  return (
    <g class={value === undefined ? 'whole unknown' : 'whole'}>
      <circle cx={x} cy={y} r={radius} />
      <Label x={x} y={y}>
        {value ?? '?'}
      </Label>
    </g>
  );
}
