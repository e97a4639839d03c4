import * as v from 'valibot';
import { POOL_LINK, type Pool } from '@lib/dice-results';
import { CLOCK_RANGE } from '@lib/rules';
import { wholeSchema } from '@lib/saves';
import type { Activity } from '@lib/stage';
import { words } from './words';

/** A chart of the class's own results, and then the theory. The results stay in their own store. */
export interface ClassChart {
  readonly pool: Pool;
  readonly revealed: boolean;
}

export const ENTRY_PANEL = 'results';

export function titleOf(pool: Pool): string {
  return pool === 'totals' ? words.ourTotals : words.ourWaits(pool);
}

export const CLASS_CHART: Activity<ClassChart> = {
  link: {
    read(search) {
      const { state: pool, problems } = POOL_LINK.read(search);
      return { state: { pool, revealed: false }, problems };
    },
    write: ({ pool }, search) => POOL_LINK.write(pool, search),
  },
  schema: v.object({
    pool: v.union([v.literal('totals'), wholeSchema(CLOCK_RANGE)]),
    revealed: v.boolean(),
  }),
  step(chart, way) {
    const revealed = way === 'forward';
    return revealed === chart.revealed ? undefined : { ...chart, revealed };
  },
  // The line depends on the results, so the view adds it.
  scene: ({ pool, revealed }) => ({
    headline: titleOf(pool),
    forward: revealed ? undefined : words.reveal,
  }),
  tools: () => [{ label: words.enterResults, opens: ENTRY_PANEL }],
};
