import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { WaysChart } from '@components/dice/WaysChart';
import { explorerWords, walkedSoFar, type Progress } from '@lib/explorer';
import type { ThrowEvent } from '@lib/probability';
import type { RuleSet } from '@lib/rules';

interface Props {
  progress: Progress;
  event: ThrowEvent;
  rules: RuleSet;
}

/** The bar chart of ways, as far as the learner has built it. */
export function YourChart({ progress, event, rules }: Props): JSX.Element | null {
  const words = explorerWords.walked;
  const bars = useMemo(() => walkedSoFar(progress, event, rules), [progress, event, rules]);
  if (!('value' in event)) return null;
  const done = bars.filter(({ partial }) => !partial);
  return (
    <div class="your-chart">
      <p>
        <strong aria-live="polite">{words.count(done.length, bars.length)}</strong>{' '}
        {done.length === 0 && <span class="note">{words.how}</span>}
      </p>
      <WaysChart
        bars={bars}
        most={Math.max(...bars.map(({ all }) => all))}
        chosen={event.value}
        label={words.label(done.map(({ name, all }) => words.bar(name, all)))}
      />
    </div>
  );
}
