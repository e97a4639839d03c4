import type { JSX } from 'preact';
import { ThrowGrid } from '@components/dice/ThrowGrid';
import { printWords } from '@lib/print';
import { OUTCOMES, waysToMake, waysToTotal } from '@lib/probability';
import { isHit, readThrow, STANDARD_RULES, totalOf, TOTALS } from '@lib/rules';
import { nameThrow } from '@lib/text';
import { Box } from './blanks';
import { Sheet } from './Sheet';
import './grid-sheet.css';

/** The grid to fill in, or the same sheet with its answers. */
export function GridSheet({ filled }: { filled?: boolean }): JSX.Element {
  const words = printWords.grid;
  const exercises = [
    { need: 1, text: words.ringOnes },
    { need: 5, text: words.countHits(5) },
  ];
  return (
    <Sheet
      title={words.title(OUTCOMES)}
      edition={filled ? words.filledIn : undefined}
      signed={filled ? undefined : printWords.sheet.name}
    >
      <p>
        {words.howTo} {!filled && words.writeTotals}
      </p>
      <div class="sheet-grid" dir="ltr">
        <ThrowGrid
          label={(filled ? words.filled : words.blank)(OUTCOMES)}
          rules={STANDARD_RULES}
          describe={(dice) => ({
            name: nameThrow(dice),
            tone: filled && isHit(readThrow(1, dice, STANDARD_RULES)) ? 'single' : 'plain',
            hideDice: !filled,
            caption: filled ? totalOf(dice) : undefined,
          })}
        />
      </div>
      <table class="grid-ways" dir="ltr">
        <tbody>
          <tr>
            <th scope="row">{words.total}</th>
            {TOTALS.map((total) => (
              <th key={total} scope="col">
                {total}
              </th>
            ))}
          </tr>
          <tr>
            <th scope="row">{words.squares}</th>
            {TOTALS.map((total) => (
              <td key={total}>{filled && waysToTotal(total, STANDARD_RULES)}</td>
            ))}
          </tr>
        </tbody>
      </table>
      {exercises.map(({ need, text }) => (
        <p key={need} class="grid-question">
          <span>{text}</span>{' '}
          {words.outOf(<Box>{filled && waysToMake(need, STANDARD_RULES)}</Box>, OUTCOMES)}
        </p>
      ))}
    </Sheet>
  );
}
