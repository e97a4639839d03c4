import type { JSX } from 'preact';
import { Dice } from '@components/dice/Dice';
import { printWords } from '@lib/print';
import { OUTCOMES } from '@lib/probability';
import { numbersFrom, STANDARD_RULES, TOTALS } from '@lib/rules';
import { WriteOn } from './blanks';
import { Tick } from './Example';
import { Part, Sheet } from './Sheet';
import './tally-sheet.css';

const WAITS = numbersFrom(1, 4);
const LONG_RUN = 20;

interface TableProps {
  /** The heading over the row names, then one for each column to fill. */
  headings: readonly string[];
  rows: readonly (string | number)[];
}

function TallyTable({ headings, rows }: TableProps): JSX.Element {
  return (
    <table class="tally-table">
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
        {rows.map((row) => (
          <tr key={row}>
            <th scope="row">{row}</th>
            {headings.slice(1).map((_, column) => (
              <td key={column} />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function TallySheet(): JSX.Element {
  const words = printWords.tally;
  return (
    <Sheet title={words.title} signed={printWords.sheet.names}>
      <Part title={words.tally(OUTCOMES)} hint={words.keepCount}>
        <div class="throw-count" dir="ltr" role="img" aria-label={words.circles(OUTCOMES)}>
          {numbersFrom(1, OUTCOMES).map((number) => (
            <span key={number}>{number}</span>
          ))}
        </div>
        <TallyTable headings={words.totalsHeadings} rows={TOTALS} />
        <div class="sheet-columns tally-findings">
          <WriteOn label={words.ourCommonest} />
          <WriteOn label={words.classCommonest} />
        </div>
      </Part>
      <Part title={words.wait}>
        <p>{words.howToWait(<Dice dice={[6, 6]} rules={STANDARD_RULES} />)}</p>
        <TallyTable headings={words.waitsHeadings} rows={WAITS} />
        <p class="tally-due">
          {words.isItDue(LONG_RUN, () => (
            <Tick />
          ))}
        </p>
      </Part>
    </Sheet>
  );
}
