import type { JSX } from 'preact';
import { Dice } from '@components/dice/Dice';
import { isHit, numbersFrom, readThrow, STANDARD_RULES } from '@lib/rules';
import type { HitOrMiss } from '@lib/print';
import { Box, NumberTrack, Sentence, WriteOn } from './blanks';
import { Tick } from './Example';
import { Sheet } from './Sheet';
import './sentences-sheet.css';

const ROUNDS = numbersFrom(1, 10);
const EXAMPLE: HitOrMiss = { need: 1, dice: [4, 1] };

function Headings(): JSX.Element {
  return (
    <div class="throw-record">
      <b>I need</b> <b>My throw</b> <b>Hit</b> <b>Miss</b>
    </div>
  );
}

function ThrowRecord({ need, dice }: Partial<HitOrMiss>): JSX.Element {
  const hit = need && dice && isHit(readThrow(need, dice, STANDARD_RULES));
  return (
    <div class="throw-record">
      <span class="throw-record-need">
        <Box>{need}</Box>
      </span>
      <Sentence dice={dice} answered />
      <Tick ticked={hit === true} />
      <Tick ticked={hit === false} />
    </div>
  );
}

/** Ten turns each for a pair, with every throw written down. */
export function SentencesSheet(): JSX.Element {
  return (
    <Sheet title="Our number sentences">
      <div class="sheet-columns sentences-example">
        <p>
          Write the number you need. Throw, and write the number sentence. Tick hit or miss. Here is
          how to write <Dice dice={EXAMPLE.dice} rules={STANDARD_RULES} />.
        </p>
        <div>
          <Headings />
          <ThrowRecord {...EXAMPLE} />
        </div>
      </div>
      <div class="sheet-columns">
        {[0, 1].map((player) => (
          <div key={player} class="sentences-player">
            <WriteOn label="Name" />
            <NumberTrack />
            <Headings />
            {ROUNDS.map((round) => (
              <ThrowRecord key={round} />
            ))}
          </div>
        ))}
      </div>
      <p>After a hit, cross off that number under your name. Who gets further?</p>
    </Sheet>
  );
}
