import type { JSX } from 'preact';
import { printWords as words, type HitOrMiss } from '@lib/print';
import { WriteOn } from './blanks';
import { ClockFace } from './ClockFace';
import { Example } from './Example';
import { bold, Sheet } from './Sheet';
import './clock-sheet.css';

/** A hit and a miss on each clock, for the two players to share. */
const EXAMPLES: Record<6 | 12, readonly (readonly HitOrMiss[])[]> = {
  6: [
    [
      { need: 1, dice: [1, 4] },
      { need: 2, dice: [3, 1] },
    ],
    [
      { need: 3, dice: [2, 1] },
      { need: 5, dice: [2, 2] },
    ],
  ],
  12: [
    [
      { need: 2, dice: [2, 5] },
      { need: 4, dice: [5, 6] },
    ],
    [
      { need: 6, dice: [4, 2] },
      { need: 7, dice: [6, 3] },
    ],
  ],
};

/** A clock each for two players. */
export function ClockSheet({ goal }: { goal: 6 | 12 }): JSX.Element {
  return (
    <Sheet title={words.clocks.title(goal)} goal={goal}>
      {EXAMPLES[goal].map((examples, player) => (
        <div key={player} class="clock-place">
          <ClockFace goal={goal} />
          <div>
            <WriteOn label={words.sheet.name} />
            <p>{words.clocks.howTo(goal, bold)}</p>
            <div class="sheet-columns">
              {examples.map((example) => (
                <Example key={example.need} {...example} />
              ))}
            </div>
          </div>
        </div>
      ))}
    </Sheet>
  );
}
