import type { JSX } from 'preact';
import { Dice } from '@components/dice/Dice';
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
          {headings.map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row}>
            <th scope="row">{row}</th>
            {headings.slice(1).map((heading) => (
              <td key={heading} />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function TallySheet(): JSX.Element {
  return (
    <Sheet title="Tally and waits" signed="Names">
      <Part
        title={`Tally ${OUTCOMES} throws`}
        hint="Cross off a small circle each time, to keep count."
      >
        <div class="throw-count" role="img" aria-label={`${OUTCOMES} circles`}>
          {numbersFrom(1, OUTCOMES).map((number) => (
            <span key={number}>{number}</span>
          ))}
        </div>
        <TallyTable headings={['Total', 'Tally', 'Our count', 'Class count']} rows={TOTALS} />
        <div class="sheet-columns tally-findings">
          <WriteOn label="Our commonest total" />
          <WriteOn label="The class’s commonest" />
        </div>
      </Part>
      <Part title="Wait for the 12">
        <p>
          Count the throws until you get <Dice dice={[6, 6]} rules={STANDARD_RULES} />, including
          that one. Then start again.
        </p>
        <TallyTable headings={['Wait', 'Tally of throws', 'Throws']} rows={WAITS} />
        <p class="tally-due">
          After {LONG_RUN} misses, a 12 is <Tick /> more likely <Tick /> less likely <Tick /> just
          as likely.
        </p>
      </Part>
    </Sheet>
  );
}
