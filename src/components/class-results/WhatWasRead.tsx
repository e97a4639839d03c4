import type { JSX } from 'preact';
import { Table } from '@components/charts/Table';
import { poolTotals, type ClassResult, type Pool } from '@lib/class-results';
import { TOTALS } from '@lib/rules';
import { formatNumber } from '@lib/text';

const MOST_WAITS_LISTED = 200;

export function WhatWasRead({
  pool,
  results,
}: {
  pool: Pool;
  results: readonly ClassResult[];
}): JSX.Element {
  const rows =
    pool === 'totals'
      ? poolTotals(results).map((count, at) => [`${TOTALS[at]}`, formatNumber(count)])
      : results
          .slice(0, MOST_WAITS_LISTED)
          .map(({ name, values }, at) => [name || `No. ${at + 1}`, `${values[0]}`]);
  return (
    // eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls by keyboard
    <div class="what-was-read" tabIndex={0} role="group" aria-label="What was read">
      <Table headings={pool === 'totals' ? ['Total', 'Frequency'] : ['Name', 'Wait']} rows={rows} />
    </div>
  );
}
