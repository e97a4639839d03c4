import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Dice } from '@components/dice/Dice';
import { DicePicker } from '@components/dice/DicePicker';
import { Equation } from '@components/dice/Equation';
import { ReadingGrid } from '@components/dice/ReadingGrid';
import { Choice } from '@components/ui/Choice';
import { StepRuleSwitch } from '@components/ui/StepRuleSwitch';
import { EXPLORER_LINK } from '@lib/explorer';
import { rulesToLink } from '@lib/platform';
import { CLOCK_NUMBERS, isHit, readThrow, STANDARD_RULES, type Throw } from '@lib/rules';
import { aNumber, explainThrow, listOf } from '@lib/text';
import './referee.css';

/** Rules on any throw, and shows its place among the 36. */
export function Referee(): JSX.Element {
  const [need, setNeed] = useState(3);
  const [dice, setDice] = useState<Throw>([3, 4]);
  const [doubleStep, setDoubleStep] = useState(false);
  const rules = { ...STANDARD_RULES, doubleStep };
  const reading = readThrow(need, dice, rules);
  const next = need + reading.gained.length;

  return (
    <div class="referee">
      <div class="fields">
        <Choice
          class="numbers"
          label="The player needs"
          options={CLOCK_NUMBERS}
          value={need}
          onChange={setNeed}
        />
        <fieldset>
          <legend class="field-label">The dice show</legend>
          <DicePicker value={dice} onPick={(picked) => setDice(picked as Throw)} />
        </fieldset>
        <div class="referee-ruling felt" role="status">
          <p class="referee-dice">
            <Dice dice={dice} counted={reading.counted} /> <Equation dice={dice} />
          </p>
          <strong>
            {isHit(reading) ? `A hit: cross off ${listOf(reading.gained)}.` : 'A miss.'}
          </strong>{' '}
          <p>
            {explainThrow(need, dice, rules)}{' '}
            {next > rules.goal
              ? 'That wins the game.'
              : `They ${isHit(reading) ? 'now' : 'still'} need ${aNumber(next)}.`}
          </p>
        </div>
        <StepRuleSwitch doubleStep={doubleStep} onChange={setDoubleStep} />
      </div>
      <div>
        <ReadingGrid
          need={need}
          rules={rules}
          selected={dice}
          onChoose={setDice}
          onMove={setDice}
        />
        <p class="note">
          The ringed square is this throw.{' '}
          <a
            href={EXPLORER_LINK.href('/explore/', {
              need,
              double: rulesToLink(rules).double,
              show: [dice],
            })}
          >
            Open it in the explorer
          </a>
          .
        </p>
      </div>
    </div>
  );
}
