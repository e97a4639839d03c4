import type { JSX } from 'preact';
import { Icon } from '@components/ui/Icon';
import { hitChance, meanWait, OUTCOMES, waysByKind, waysToMake } from '@lib/probability';
import type { RuleSet } from '@lib/rules';
import { aNumber, formatPercent, formatShort } from '@lib/text';

export function WaysSummary({ need, rules }: { need: number; rules: RuleSet }): JSX.Element {
  const ways = waysByKind(need, rules);
  const wait = meanWait(need);
  const s = (count: number): string => (count === 1 ? 's' : '');
  const key = [
    ['single', `show ${aNumber(need)} on a die`],
    ['doubleStep', `show ${need} and ${need + 1}: a double step`],
    ['total', `add${s(ways.total)} up to ${need}`],
  ] as const;

  return (
    <div class="ways-summary">
      <p aria-live="polite" aria-atomic="true">
        <strong class="ways-count">
          {waysToMake(need)} of {OUTCOMES}
        </strong>{' '}
        <span class="ways-rates">
          <span>
            {wait.inverse().toFraction()}, or {formatPercent(hitChance(need))} a throw.
          </span>{' '}
          <span>Mean wait: {formatShort(wait.valueOf(), 2)} throws.</span>
        </span>
      </p>
      <ul class="ways-key">
        {key
          .filter(([kind]) => ways[kind] > 0)
          .map(([kind, text]) => (
            <li key={kind}>
              <span class={`swatch ${kind}`}>
                <Icon name={kind === 'doubleStep' ? 'ticks' : 'tick'} />
              </span>
              {ways[kind]} {text}
            </li>
          ))}
      </ul>
    </div>
  );
}
