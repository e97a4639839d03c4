import type { JSX } from 'preact';
import { Bar } from '@components/ui/Bar';
import { hitChance } from '@lib/probability';
import { nextThrowAfter } from '@lib/statistics';
import { formatPercent } from '@lib/language';
import { aNumber, countOf } from '@lib/english';
import type { Findings } from '@lib/simulator';
import { dueChart } from './charts';

export function IsItDue({ findings, after }: { findings: Findings; after: number }): JSX.Element {
  const { lengths, showExact, simulation } = findings;
  const need = simulation.experiment.first;
  const chance = hitChance(need, simulation.experiment.rules);
  const [fresh, overdue] = [nextThrowAfter(lengths, 0), nextThrowAfter(lengths, after)];
  const misses = countOf(after, 'miss', 'misses');
  const rows = [
    { name: `After ${misses}`, share: overdue.hits / overdue.waiting, strong: true, blank: '–' },
    { name: 'On a first throw', share: fresh.hits / fresh.waiting, strong: true, blank: '–' },
    { name: 'Exact, on any throw', share: showExact ? chance : NaN, strong: false, blank: '?' },
  ];
  const widest = Math.max(2 * chance, ...rows.map(({ share }) => share || 0));

  return (
    <div class="due">
      <p>
        You have had {misses} in a row.{' '}
        {showExact
          ? `Here is how often ${aNumber(need)} comes next.`
          : `Is ${aNumber(need)} any more likely now?`}
      </p>
      <dl>
        {rows.map(({ name, share, strong, blank }, row) => (
          <div key={row}>
            <dt>{name}</dt>
            <dd>{Number.isNaN(share) ? blank : formatPercent(share)}</dd>
            <dd aria-hidden="true">
              <Bar share={(share || 0) / widest} strong={strong} />
            </dd>
          </div>
        ))}
      </dl>
      <p class="due-verdict">{dueChart(findings, after).summary}</p>
    </div>
  );
}
