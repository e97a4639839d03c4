import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Dice } from '@components/dice/Dice';
import { EventGrid } from '@components/dice/EventGrid';
import { EventValue } from '@components/ui/EventChoice';
import { ruleOnEvent, throwOnShow } from '@lib/explorer';
import { outcomesOf, type ThrowEvent } from '@lib/probability';
import { isThrowWith, kitOf, type AnyThrow, type RuleSet } from '@lib/rules';
import { formatNumber } from '@lib/language';
import { aNumber, formFor } from '@lib/english';

interface Props {
  rules: RuleSet;
  need: number;
  ways: number;
  onNeed(need: number): void;
}

/** The throws that make one number. It holds for a clock that cannot be finished, too. */
export function NumberGrid({ rules, need, ways, onNeed }: Props): JSX.Element {
  const [picked, setPicked] = useState<{ dice: AnyThrow; need: number }>();
  const event = useMemo((): ThrowEvent => ({ kind: 'number', value: need }), [need]);
  const chosen =
    picked?.need === need && isThrowWith(kitOf(rules), picked.dice) ? picked.dice : undefined;
  const dice = throwOnShow({ rules, event, chosen });
  const choose = (dice: AnyThrow): void => setPicked({ dice, need });
  return (
    <div class="number-grid">
      <h3>
        {formatNumber(ways)} of the {formatNumber(outcomesOf(rules))} throws{' '}
        {formFor(ways, 'makes', 'make')} {aNumber(need)}
      </h3>
      <div class="screen-only">
        <EventValue
          event={event}
          rules={rules}
          onChange={(next) => 'value' in next && onNeed(next.value)}
        />
      </div>
      <p class="grid-ruling" aria-live="polite">
        <Dice dice={dice} rules={rules} /> {ruleOnEvent(event, dice, rules)}
      </p>
      <EventGrid event={event} rules={rules} selected={dice} onChoose={choose} onMove={choose} />
    </div>
  );
}
