import type { JSX } from 'preact';
import { dueChart, type Findings } from '@activities/runs';
import { BarTable } from '@components/ui/BarTable';
import { hitChance } from '@lib/probability';
import { nextThrowAfter } from '@lib/statistics';
import { formatPercent } from '@lib/language';
import { aNumber, countOf } from '@lib/english';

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
      <BarTable
        bare
        rows={rows.map(({ name, share, strong, blank }) => ({
          name,
          cells: [
            Number.isNaN(share) ? blank : formatPercent(share),
            { share: (share || 0) / widest, strong },
          ],
        }))}
      />
      <p class="due-verdict">{dueChart(findings, after).summary}</p>
    </div>
  );
}
