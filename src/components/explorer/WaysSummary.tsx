import type { JSX } from 'preact';
import { Icon } from '@components/ui/Icon';
import { describeChance, explorerWords as words, keyFor } from '@lib/explorer';
import { outcomesOf, type ThrowEvent } from '@lib/probability';
import { isOrdinaryGame, type RuleSet } from '@lib/rules';
import { nameGame } from '@lib/text';
import './ways-summary.css';

interface Props {
  event: ThrowEvent;
  rules: RuleSet;
  /** The learner is still counting. */
  hidden?: boolean;
  hideKey?: boolean;
}

export function WaysSummary({ event, rules, hidden, hideKey }: Props): JSX.Element {
  const { count, rate, wait } = hidden
    ? { count: words.find.howMany(outcomesOf(rules)), rate: '', wait: '' }
    : describeChance(event, rules);
  const key = event.kind === 'number' && !hideKey ? keyFor(event.value, rules) : [];
  return (
    <div class="ways-summary">
      <p aria-live="polite" aria-atomic="true">
        <strong class="ways-count">{count}</strong>{' '}
        <span class="ways-rates">
          <span>{rate}</span> <span>{wait}</span>
          {!isOrdinaryGame(rules) && <span> {words.chance.game(nameGame(rules))}</span>}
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
