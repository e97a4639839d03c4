import type { JSX } from 'preact';
import { ADDENDS, additionWords, indexOfFact, nameFact, type Fact } from '@lib/addition';
import { STANDINGS, type MapCell } from '@lib/practice';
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
  const words = additionWords.map;
  const most = Math.max(0, ...cells.map(({ shakyFor = [] }) => shakyFor.length));
  const lit = fresh.map(indexOfFact);

  const square = (index: number): JSX.Element => {
    const cell = cells[index]!;
    const name = words.square(
      nameFact(cell.fact),
      words.standings[cell.standing],
      cell.shakyFor?.length,
    );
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
      <table aria-label={label} dir="ltr">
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
      <ul aria-label={words.key}>
        {STANDINGS.map((standing) => (
          <li key={standing}>
            <FactMarks cells={[{ standing }]} />
            {standing === 'shaky' && most > 0 ? words.shakyForMore : words.standings[standing]}
          </li>
        ))}
      </ul>
    </div>
  );
}
