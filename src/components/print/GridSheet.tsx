import type { JSX } from 'preact';
import { ThrowGrid } from '@components/dice/ThrowGrid';
import { OUTCOMES, waysToMake, waysToTotal } from '@lib/probability';
import { isHit, readThrow, STANDARD_RULES, totalOf, TOTALS } from '@lib/rules';
import { nameThrow } from '@lib/text';
import { Box } from './blanks';
import { Sheet } from './Sheet';
import './grid-sheet.css';

/** The grid to fill in, or the same sheet with its answers. */
export function GridSheet({ filled }: { filled?: boolean }): JSX.Element {
  const questions = [
    ['Ring each square where a die shows a 1. How many are there?', waysToMake(1, STANDARD_RULES)],
    [
      'You need a 5. How many squares are hits, by a die or the total?',
      waysToMake(5, STANDARD_RULES),
    ],
  ] as const;
  return (
    <Sheet
      title={`The ${OUTCOMES} throws`}
      edition={filled ? 'Filled in' : undefined}
      signed={filled ? undefined : 'Name'}
    >
      <p>
        The dark die picks the row, and the light die picks the column.{' '}
        {!filled && 'Write each total.'}
      </p>
      <div class="sheet-grid">
        <ThrowGrid
          label={`The ${OUTCOMES} throws, six by six, ${filled ? 'with their totals' : 'left blank'}`}
          rules={STANDARD_RULES}
          describe={(dice) => ({
            name: nameThrow(dice),
            tone: filled && isHit(readThrow(1, dice, STANDARD_RULES)) ? 'single' : 'plain',
            hideDice: !filled,
            caption: filled ? totalOf(dice) : undefined,
          })}
        />
      </div>
      <table class="grid-ways">
        <tbody>
          <tr>
            <th scope="row">Total</th>
            {TOTALS.map((total) => (
              <th key={total} scope="col">
                {total}
              </th>
            ))}
          </tr>
          <tr>
            <th scope="row">How many squares?</th>
            {TOTALS.map((total) => (
              <td key={total}>{filled && waysToTotal(total, STANDARD_RULES)}</td>
            ))}
          </tr>
        </tbody>
      </table>
      {questions.map(([question, ways]) => (
        <p key={question} class="grid-question">
          <span>{question}</span> <Box>{filled && ways}</Box> of {OUTCOMES}
        </p>
      ))}
    </Sheet>
  );
}
