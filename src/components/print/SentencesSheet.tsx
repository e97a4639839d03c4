import type { JSX } from 'preact';
import { Dice } from '@components/dice/Dice';
import { isHit, numbersFrom, readThrow, STANDARD_RULES } from '@lib/rules';
import { printWords as words, type HitOrMiss } from '@lib/print';
import { Box, NumberTrack, Sentence, WriteOn } from './blanks';
import { Tick } from './Example';
import { Sheet } from './Sheet';
import './sentences-sheet.css';

const ROUNDS = numbersFrom(1, 10);
const EXAMPLE: HitOrMiss = { need: 1, dice: [4, 1] };

function Headings(): JSX.Element {
  return (
    <div class="throw-record">
      <b>{words.sentences.iNeed}</b> <b>{words.sentences.myThrow}</b> <b>{words.sheet.hit}</b>{' '}
      <b>{words.sheet.miss}</b>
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
    <Sheet title={words.sentences.title}>
      <div class="sheet-columns sentences-example">
        <p>{words.sentences.howTo(<Dice dice={EXAMPLE.dice} rules={STANDARD_RULES} />)}</p>
        <div>
          <Headings />
          <ThrowRecord {...EXAMPLE} />
        </div>
      </div>
      <div class="sheet-columns">
        {[0, 1].map((player) => (
          <div key={player} class="sentences-player">
            <WriteOn label={words.sheet.name} />
            <NumberTrack />
            <Headings />
            {ROUNDS.map((round) => (
              <ThrowRecord key={round} />
            ))}
          </div>
        ))}
      </div>
      <p>{words.sentences.afterAHit}</p>
    </Sheet>
  );
}
