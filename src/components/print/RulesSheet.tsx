import type { JSX } from 'preact';
import { Dice } from '@components/dice/Dice';
import { gameLength, meanWait } from '@lib/probability';
import { DOUBLE_STEP_RULES, readThrow, STANDARD_RULES, type Throw } from '@lib/rules';
import type { HitOrMiss } from '@lib/print';
import { formatShort, listOf } from '@lib/language';
import { formatDuration } from '@lib/text';
import { Example } from './Example';
import { Part, Sheet } from './Sheet';
import './rules-sheet.css';

const EXAMPLES: readonly HitOrMiss[] = [
  { need: 3, dice: [3, 6] },
  { need: 5, dice: [2, 3] },
  { need: 7, dice: [6, 3] },
  { need: 9, dice: [4, 5] },
];

const DOUBLE_STEP: Throw = [3, 4];

const timeForTwo = (goal: number): string =>
  formatDuration(gameLength({ ...STANDARD_RULES, goal }, 2).mean);

export function RulesSheet(): JSX.Element {
  const [need] = DOUBLE_STEP;
  return (
    <Sheet title="How to play">
      <p>
        Race to throw the numbers 1 to 12, in order. You need <b>two dice</b>, a pencil, and a list
        of 1 to 12 for each player. Two to four players is best.
      </p>
      <ol class="rules-steps">
        <li>The highest throw starts. Everybody needs a 1 to begin with.</li>
        <li>On your turn, throw both dice once. Then pass them on.</li>
        <li>
          <b>From 1 to 6,</b> your number can be on one die, or be the total.
        </li>
        <li>
          <b>From 7 to 12,</b> your number has to be the total.
        </li>
        <li>A hit? Cross your number off. Now you need the next one.</li>
        <li>A miss costs nothing. Try again on your next turn.</li>
        <li>
          <b>The first to cross off 12 wins.</b>
        </li>
      </ol>
      <div class="sheet-columns rules-examples">
        {EXAMPLES.map((example) => (
          <Example key={example.need} {...example} />
        ))}
      </div>
      <div class="sheet-columns rules-notes">
        <Part title="Settling arguments">
          <p>
            <b>One number per throw,</b> even if the other die shows your next number.
          </p>
          <p>
            <b>No saving up.</b> A number that you will need later is no use now.
          </p>
          <p>
            <b>Off the table, or not flat?</b> Throw both dice again.
          </p>
          <p>
            <b>The 12 is never due.</b> It takes{' '}
            {formatShort(meanWait(12, STANDARD_RULES).valueOf())} throws on average, however long
            you have waited.
          </p>
        </Part>
        <Part title="Other ways to play">
          <p>
            <b>Stop sooner.</b> Two players take about {timeForTwo(12)} to reach 12, {timeForTwo(9)}{' '}
            to reach 9, or {timeForTwo(6)} to reach 6.
          </p>
          <p>
            <b>Ten turns each.</b> Whoever crosses off most wins.
          </p>
          <p>
            <b>The double step.</b> Agree first that each die may count. Then, if you need {need},{' '}
            <Dice dice={DOUBLE_STEP} rules={STANDARD_RULES} /> crosses off{' '}
            {listOf(readThrow(need, DOUBLE_STEP, DOUBLE_STEP_RULES).gained)}.
          </p>
        </Part>
      </div>
    </Sheet>
  );
}
