import { defineLink, href, oneOf, whole, type Linked } from '@lib/platform';
import { CLOCK_RANGE } from '@lib/rules';
import type { Pool } from './pool';

const KINDS = ['totals', 'waits'] as const;
export type PoolKind = (typeof KINDS)[number];

export const POOL_SETTINGS = defineLink({ pool: oneOf(KINDS), need: whole(CLOCK_RANGE) });

/** The pool that a link chooses. A `need` alone means the waits for it. */
export const POOL_LINK: Linked<Pool> = {
  read(search) {
    const { values, problems } = POOL_SETTINGS.read(search);
    const { need, pool = need ? 'waits' : 'totals' } = values;
    return { state: pool === 'totals' ? pool : (need ?? CLOCK_RANGE.max), problems };
  },
  write: (pool, search) =>
    POOL_SETTINGS.query(pool === 'totals' ? { pool } : { pool: 'waits', need: pool }, search),
};

/** Totals are pooled on the experiment's page, and waits on the simulator's. */
export function addressOf(pool: Pool): string {
  return pool === 'totals'
    ? href('/experiment/#class-results')
    : href('/simulate/#class-results', POOL_LINK.write(pool, ''));
}

/**
 * A page's settings as they bear on its class results, given the `pools` that hold any. Its other
 * tools write `need` as well, so that is heeded only in a link to the waits, or when there are
 * none to lose sight of.
 */
export function poolSettingsOn(usual: PoolKind, search: string, pools: readonly Pool[]): string {
  const { pool, need } = POOL_SETTINGS.read(search).values;
  const latest = pools.filter((each) => each !== 'totals').at(-1);
  const waited = (pool === 'waits' ? (need ?? latest) : (latest ?? need)) ?? CLOCK_RANGE.max;
  return POOL_SETTINGS.query({ need: (pool ?? usual) === 'waits' ? waited : undefined }, search);
}
