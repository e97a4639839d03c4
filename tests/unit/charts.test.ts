import { expect, test } from 'vitest';
import { spreadOut } from '@components/charts/spread-out';
import { totalsSpec } from '@components/charts/totals-spec';
import { STANDARD_RULES } from '@lib/rules';

test('names keep the order of their lines, and stay apart and inside the chart', () => {
  expect(spreadOut([100, 5, 100, 90, 5, 100], 20, { min: 10, max: 110 })).toEqual([
    70, 10, 90, 50, 30, 110,
  ]);
});

test('a table of totals sets frequencies beside what to expect, once that is shown', () => {
  const counts = [1, 2, 4, 3, 5, 9, 4, 5, 2, 0, 1];
  const { headings, rows } = totalsSpec('Thrown', counts, true, STANDARD_RULES).table;
  expect(headings).toEqual([
    'Total',
    'Frequency',
    'Expected frequency',
    'Relative frequency',
    'Probability',
  ]);
  expect(rows[5]).toEqual(['7', '9', '6', '25.0%', '16.7%']);
  expect(totalsSpec('Thrown', counts, false, STANDARD_RULES).table.rows[5]).toEqual([
    '7',
    '9',
    '25.0%',
  ]);
});
