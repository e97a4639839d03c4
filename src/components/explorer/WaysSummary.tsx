import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Icon } from '@components/ui/Icon';
import { describeChance, keyFor } from '@lib/explorer';
import type { ThrowEvent } from '@lib/probability';
import { isOrdinaryGame, type RuleSet } from '@lib/rules';
import { capitalise } from '@lib/english';
import { nameGame } from '@lib/text';
import './ways-summary.css';

export function WaysSummary({ event, rules }: { event: ThrowEvent; rules: RuleSet }): JSX.Element {
  const { count, rate, wait } = describeChance(event, rules);
  const key = useMemo(
    () => (event.kind === 'number' ? keyFor(event.value, rules) : []),
    [event, rules],
  );
  return (
    <div class="ways-summary">
      <p aria-live="polite" aria-atomic="true">
        <strong class="ways-count">{count}</strong>{' '}
        <span class="ways-rates">
          <span>{rate}</span> <span>{wait}</span>
          {!isOrdinaryGame(rules) && <span> {capitalise(nameGame(rules))}.</span>}
        </span>
      </p>
      <ul class="ways-key">
        {key.map(({ kind, text }) => (
          <li key={kind}>
            <span class={`swatch ${kind}`}>
              <Icon name={kind === 'doubleStep' ? 'ticks' : 'tick'} />
            </span>
            {text}
          </li>
        ))}
      </ul>
    </div>
  );
}
