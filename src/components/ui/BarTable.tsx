import type { ComponentChildren, JSX } from 'preact';

export interface Bar {
  /** Of the column's width, from 0 to 1. */
  share: number;
  strong?: boolean;
}

/** A figure, or a bar that pictures the figure beside it. */
export type BarCell = string | number | JSX.Element | Bar;

export interface BarRow {
  name: ComponentChildren;
  cells: readonly BarCell[];
  current?: boolean;
  class?: string;
}

interface Props {
  rows: readonly BarRow[];
  caption?: ComponentChildren;
  /** A heading for each column. One in brackets stands over a figure and its bar together. */
  headings?: readonly (string | readonly [string])[];
  /** Leaves out the lines between rows, and shows the headings only to screen readers. */
  bare?: boolean;
  class?: string;
  /** A head that one row of `headings` cannot make. */
  children?: ComponentChildren;
}

/** Named rows of figures, with bars to compare them by. */
export function BarTable({ rows, caption, headings, bare, ...props }: Props): JSX.Element {
  return (
    <table class={['bar-table', bare && 'bare', props.class].filter(Boolean).join(' ')}>
      {caption && <caption>{caption}</caption>}
      {props.children}
      {headings && (
        <thead class={bare ? 'visually-hidden' : undefined}>
          <tr>
            {headings.map((heading, column) => (
              <th key={column} scope="col" colSpan={typeof heading === 'string' ? undefined : 2}>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
      )}
      <tbody>
        {rows.map((row, index) => (
          <tr key={index} class={row.class} aria-current={row.current || undefined}>
            <th scope="row">{row.name}</th>
            {row.cells.map(drawCell)}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A bar is SVG because the security policy forbids inline widths. */
function drawCell(cell: BarCell, column: number): JSX.Element {
  if (typeof cell !== 'object' || !('share' in cell)) return <td key={column}>{cell}</td>;
  return (
    <td key={column} class="bar-cell">
      <svg class={cell.strong ? 'bar strong' : 'bar'} aria-hidden="true">
        <rect width={`${(cell.share * 100).toFixed(1)}%`} height="100%" rx="3" />
      </svg>
    </td>
  );
}
