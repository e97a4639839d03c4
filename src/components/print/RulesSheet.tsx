import type { JSX } from 'preact';
import { Dice } from '@components/dice/Dice';
import { gameLength, meanWait } from '@lib/probability';
import { DOUBLE_STEP_RULES, readThrow, STANDARD_RULES, type Throw } from '@lib/rules';
import { printWords, type HitOrMiss } from '@lib/print';
import { minutesFor, SECONDS_A_THROW } from '@lib/text';
import { Example } from './Example';
import { bold, Part, Sheet } from './Sheet';
import './rules-sheet.css';

const EXAMPLES: readonly HitOrMiss[] = [
  { need: 3, dice: [3, 6] },
  { need: 5, dice: [2, 3] },
  { need: 7, dice: [6, 3] },
  { need: 9, dice: [4, 5] },
];

const DOUBLE_STEP: Throw = [3, 4];

const minutesTo = (goal: number): number =>
  minutesFor(gameLength({ ...STANDARD_RULES, goal }, 2).mean, SECONDS_A_THROW);

export function RulesSheet(): JSX.Element {
  const words = printWords.rules;
  const [need] = DOUBLE_STEP;
  const { gained } = readThrow(need, DOUBLE_STEP, DOUBLE_STEP_RULES);
  return (
    <Sheet title={words.title}>
      <p>{words.aim(bold)}</p>
      <ol class="rules-steps">
        {words.steps(bold).map((step, place) => (
          <li key={place}>{step}</li>
        ))}
      </ol>
      <div class="sheet-columns rules-examples">
        {EXAMPLES.map((example) => (
          <Example key={example.need} {...example} />
        ))}
      </div>
      <div class="sheet-columns rules-notes">
        <Part title={words.settling}>
          {words.rulings(meanWait(12, STANDARD_RULES).valueOf(), bold).map((ruling, place) => (
            <p key={place}>{ruling}</p>
          ))}
        </Part>
        <Part title={words.otherWays}>
          <p>{words.stopSooner({ 6: minutesTo(6), 9: minutesTo(9), 12: minutesTo(12) }, bold)}</p>
          <p>{words.tenTurns(bold)}</p>
          <p>
            {words.doubleStep(
              need,
              <Dice dice={DOUBLE_STEP} rules={STANDARD_RULES} />,
              gained,
              bold,
            )}
          </p>
        </Part>
      </div>
    </Sheet>
  );
}
