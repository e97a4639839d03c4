import type { JSX } from 'preact';
import { ADDENDS, indexOfFact, nameFact, type Fact } from '@lib/addition';
import { STANDINGS, type MapCell } from '@lib/practice';
import { countOf } from '@lib/english';
import { FactMarks } from './FactMarks';

interface Props {
  label: string;
  /** In the order of `ALL_FACTS`. */
  cells: readonly MapCell[];
  /** Facts to draw the eye to, as those of the set just done. */
  fresh?: readonly Fact[];
}

/** The 11 × 11 addition grid. No square holds a number, which would read as its total. */
export function FactMap({ label, cells, fresh = [] }: Props): JSX.Element {
  const most = Math.max(0, ...cells.map(({ shakyFor = [] }) => shakyFor.length));
  const lit = fresh.map(indexOfFact);

  const square = (index: number): JSX.Element => {
    const cell = cells[index]!;
    const whose = cell.shakyFor ? ` for ${countOf(cell.shakyFor.length, 'pupil')}` : '';
    const name = `${nameFact(cell.fact)}: ${cell.standing}${whose}`;
    return (
      <td
        key={index}
        aria-label={name}
        title={name}
        class={lit.includes(index) ? 'fresh' : undefined}
      >
        {/* Some screen readers pass over a cell that has a label but no text. */}
        <span class="visually-hidden">{name}</span>
        <FactMarks cells={[cell]} most={most} />
      </td>
    );
  };

  return (
    <div class="fact-map">
      <table aria-label={label}>
        <thead>
          <tr>
            <th scope="col">+</th>
            {ADDENDS.map((second) => (
              <th key={second} scope="col" class="second">
                {second}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {ADDENDS.map((first) => (
            <tr key={first}>
              <th scope="row" class="first">
                {first}
              </th>
              {ADDENDS.map((second) => square(indexOfFact([first, second])))}
            </tr>
          ))}
        </tbody>
      </table>
      <ul aria-label="Key">
        {STANDINGS.map((standing) => (
          <li key={standing}>
            <FactMarks cells={[{ standing }]} />
            {standing}
            {standing === 'shaky' && most > 0 && ' (larger: more pupils)'}
          </li>
        ))}
      </ul>
    </div>
  );
}
