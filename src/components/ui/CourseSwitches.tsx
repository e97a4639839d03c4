import type { JSX } from 'preact';
import type { RuleSet } from '@lib/rules';
import { Switch } from './Switch';
import { uiWords as words } from './words';

interface Props {
  rules: RuleSet;
  onChange(part: Partial<RuleSet>): void;
}

/** Centennial's two rules, for any dice. */
export function CourseSwitches({ rules, onChange }: Props): JSX.Element {
  return (
    <div class="switches">
      <Switch
        label={words.rules.comeBack}
        on={!!rules.back}
        onChange={(back) => onChange({ back })}
      />
      <Switch label={words.rules.runs} on={!!rules.run} onChange={(run) => onChange({ run })} />
    </div>
  );
}
