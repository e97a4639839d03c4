import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { RuleFields } from '@components/ui/RuleFields';
import type { RuleSet } from '@lib/rules';

interface Props {
  rules: RuleSet;
  onChange(rules: RuleSet): void;
}

export function RulesFold({ rules, onChange }: Props): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <details class="fold screen-only" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>Try other rules</summary>
      {open && (
        <form class="fields" onSubmit={(event) => event.preventDefault()}>
          <RuleFields rules={rules} onChange={onChange} />
        </form>
      )}
    </details>
  );
}
