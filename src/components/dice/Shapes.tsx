import type { JSX } from 'preact';

/** A path and its colour. With a width it is a line, with round ends; otherwise it is filled. */
export type Shape = readonly [path: string, colour: string, width?: number];

/** A flat picture, within a drawing. */
export function Shapes({ shapes }: { shapes: readonly Shape[] }): JSX.Element {
  return (
    <g stroke-linecap="round">
      {shapes.map(([path, colour, width]) => (
        <path
          key={path + colour}
          d={path}
          fill={width ? 'none' : colour}
          stroke={width ? colour : undefined}
          stroke-width={width}
        />
      ))}
    </g>
  );
}
