import type { JSX } from 'preact';
import { ThrowGrid } from '@components/dice/ThrowGrid';
import { waysToTotal } from '@lib/probability';
import { STANDARD_RULES, totalOf, TOTALS } from '@lib/rules';
import { nameThrow } from '@lib/text';

/** The 36 throws as a picture: in their grid with their totals, or stacked into the pyramid. */
export function TotalsGrid({ stacked }: { stacked?: boolean }): JSX.Element {
  const heights = TOTALS.map((total) => `${total} has ${waysToTotal(total, STANDARD_RULES)}`).join(
    ', ',
  );
  return (
    <ThrowGrid
      stacked={stacked}
      label={stacked ? `The 36 throws stacked by total: ${heights}.` : 'The 36 throws, six by six'}
      rules={STANDARD_RULES}
      describe={(dice) => ({
        name: nameThrow(dice),
        tone: 'plain',
        caption: stacked ? undefined : totalOf(dice),
      })}
    />
  );
}
