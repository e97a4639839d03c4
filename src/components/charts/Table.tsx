import type { JSX } from 'preact';
import type { DataTable } from './spec';
import './figures.css';

export function Table({ headings, rows, ...props }: DataTable & { class?: string }): JSX.Element {
  return (
    <table class={props.class}>
      <thead>
        <tr>
          {headings.map((heading, column) => (
            <th key={column} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([heading, ...cells], row) => (
          <tr key={row}>
            <th scope="row">{heading}</th>
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
