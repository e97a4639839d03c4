import type { JSX } from 'preact';
import type { Distribution } from '@lib/probability';
import type { Summary } from '@lib/statistics';
import { formatShort } from '@lib/text';
import './figures.css';

interface Props {
  /** The heading over what was seen. */
  label: string;
  seen?: Summary;
  /** Without it, the exact figures are left to be guessed. */
  exact?: Distribution;
}

export function Figures({ label, seen, exact }: Props): JSX.Element {
  const rows = [
    ['Mean', seen?.mean, exact?.mean],
    ['Median', seen?.median, exact?.median],
    ['90th percentile', seen?.ninetieth, exact?.percentile(0.9)],
    ['Shortest', seen?.shortest],
    ['Longest', seen?.longest],
  ] as const;
  return (
    <table class="figures">
      <thead>
        <tr>
          <th scope="col">Throws</th>
          <th scope="col">{label}</th>
          <th scope="col">Exact</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, observed, ...theory]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td>{observed === undefined ? '–' : formatShort(observed, 2)}</td>
            <td>{theory.map((value) => (value === undefined ? '?' : formatShort(value, 2)))}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
