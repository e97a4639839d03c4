import type { JSX } from 'preact';
import type { RuleSet } from '@lib/rules';
import { Switch } from './Switch';

interface Props {
  rules: RuleSet;
  onChange(part: Partial<RuleSet>): void;
}

/** Centennial's two rules, for any dice. */
export function CourseSwitches({ rules, onChange }: Props): JSX.Element {
  return (
    <div class="switches">
      <Switch
        label="Come back down to 1"
        on={!!rules.back}
        onChange={(back) => onChange({ back })}
      />
      <Switch
        label="Runs: many numbers a throw"
        on={!!rules.run}
        onChange={(run) => onChange({ run })}
      />
    </div>
  );
}
