import type { JSX } from 'preact';
import * as v from 'valibot';
import { allowsDoubleStep, goalsFor, kitOf, LIMITS, TURN_KINDS, type RuleSet } from '@lib/rules';
import { textWords } from '@lib/text';
import { Choice } from './Choice';
import { NumberField } from './NumberField';
import { OtherDice } from './OtherDice';
import { Switch } from './Switch';
import { useSpare } from './use-spare';
import { uiWords as words } from './words';

const SUGGESTED_ROUNDS = 10;

interface Props {
  rules: RuleSet;
  onChange(rules: RuleSet): void;
}

export function GoalField({ rules, onChange }: Props): JSX.Element {
  return (
    <Choice
      label={rules.back ? words.rules.turnBackAt : words.rules.finishAt}
      options={goalsFor(kitOf(rules))}
      value={rules.goal}
      onChange={(goal) => onChange({ ...rules, goal })}
    />
  );
}

export function RuleFields(props: Props): JSX.Element {
  return (
    <>
      <GoalField {...props} />
      <HouseRuleFields {...props} />
    </>
  );
}

export function HouseRuleFields({ rules, onChange }: Props): JSX.Element {
  const change = (part: Partial<RuleSet>): void => onChange({ ...rules, ...part });
  const rounds = useSpare('rounds', v.number(), rules.rounds) ?? SUGGESTED_ROUNDS;
  return (
    <>
      <Choice
        label={words.rules.eachTurn}
        options={TURN_KINDS}
        name={(turn) => textWords.rules.turnNames[turn]}
        hint={textWords.rules.turnRules[rules.turn]}
        value={rules.turn}
        onChange={(turn) => change({ turn })}
      />
      <div class="switches">
        {allowsDoubleStep(rules) && (
          <Switch
            label={words.rules.allowDoubleStep}
            on={rules.doubleStep}
            onChange={(doubleStep) => change({ doubleStep })}
          />
        )}
        <Switch
          label={words.rules.stopAfterRounds}
          on={rules.rounds !== undefined}
          onChange={(on) => change({ rounds: on ? rounds : undefined })}
        />
      </div>
      {rules.rounds !== undefined && (
        <NumberField
          label={words.rules.rounds(LIMITS.rounds.max)}
          value={rules.rounds}
          range={LIMITS.rounds}
          onChange={(rounds) => change({ rounds })}
        />
      )}
      <OtherDice rules={rules} onChange={onChange} />
    </>
  );
}
