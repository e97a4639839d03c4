import type { JSX } from 'preact';
import * as v from 'valibot';
import { allowsDoubleStep, goalsFor, kitOf, LIMITS, TURN_KINDS, type RuleSet } from '@lib/rules';
import { TURN_NAMES, TURN_RULES } from '@lib/text';
import { Choice } from './Choice';
import { NumberField } from './NumberField';
import { OtherDice } from './OtherDice';
import { Switch } from './Switch';
import { useSpare } from './use-spare';

const SUGGESTED_ROUNDS = 10;

interface Props {
  rules: RuleSet;
  onChange(rules: RuleSet): void;
}

export function RuleFields({ rules, onChange }: Props): JSX.Element {
  const change = (part: Partial<RuleSet>): void => onChange({ ...rules, ...part });
  const rounds = useSpare('rounds', v.number(), rules.rounds) ?? SUGGESTED_ROUNDS;
  return (
    <>
      <Choice
        label={rules.back ? 'Turn back at' : 'Finish at'}
        options={goalsFor(kitOf(rules))}
        value={rules.goal}
        onChange={(goal) => change({ goal })}
      />
      <Choice
        label="Each turn"
        options={TURN_KINDS}
        name={(turn) => TURN_NAMES[turn]}
        hint={TURN_RULES[rules.turn]}
        value={rules.turn}
        onChange={(turn) => change({ turn })}
      />
      <div class="switches">
        {allowsDoubleStep(rules) && (
          <Switch
            label="Allow the double step"
            on={rules.doubleStep}
            onChange={(doubleStep) => change({ doubleStep })}
          />
        )}
        <Switch
          label="Stop after a number of rounds"
          on={rules.rounds !== undefined}
          onChange={(on) => change({ rounds: on ? rounds : undefined })}
        />
      </div>
      {rules.rounds !== undefined && (
        <NumberField
          label={`Rounds (up to ${LIMITS.rounds.max})`}
          value={rules.rounds}
          range={LIMITS.rounds}
          onChange={(rounds) => change({ rounds })}
        />
      )}
      <OtherDice rules={rules} onChange={onChange} />
    </>
  );
}
