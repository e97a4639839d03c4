import { defineLink, href, oneOf, whole } from '@lib/platform';
import { CLOCK_RANGE } from '@lib/rules';
import type { Pool } from './pool';

export const POOL_LINK = defineLink({ pool: oneOf(['totals', 'waits']), need: whole(CLOCK_RANGE) });

/** Totals are pooled on the experiment's page, and waits on the simulator's. */
export function addressOf(pool: Pool): string {
  return pool === 'totals'
    ? href('/experiment/#class-results')
    : POOL_LINK.href('/simulate/#class-results', { pool: 'waits', need: pool });
}

/**
 * The number whose waits to show. The simulator writes `need` into the address as well, so it is
 * heeded only in a link to the waits, or when there are none to lose sight of.
 */
export function openingNeed(search: string, pools: readonly Pool[]): number {
  const { pool, need } = POOL_LINK.read(search).values;
  const latest = pools.filter((each) => each !== 'totals').at(-1);
  return (pool === 'waits' ? (need ?? latest) : (latest ?? need)) ?? CLOCK_RANGE.max;
}

/**
 * Where a link belongs, if not on the page that it opened. The simulator's page once held the
 * totals too, and showed them unless waits had been entered last.
 */
export function movedTo(
  page: 'simulate' | 'experiment',
  { search, hash }: Pick<URL, 'search' | 'hash'>,
  pools: readonly Pool[],
): string | undefined {
  const { pool } = POOL_LINK.read(search).values;
  if (page === 'experiment')
    return pool === 'waits' ? addressOf(openingNeed(search, pools)) : undefined;
  if (hash === '#let-the-computer-throw') {
    const seed = /[?&](seed=\d+)/.exec(search)?.[1];
    return href(`/experiment/${hash}`, seed && `?${seed}`);
  }
  const wantsTotals = pool ? pool === 'totals' : typeof pools.at(-1) !== 'number';
  const aboutSimulator = /[?&](need|runs|goal)=/.test(search);
  const aboutResults = hash === '#class-results' || (pool && !hash && !aboutSimulator);
  return wantsTotals && aboutResults ? addressOf('totals') : undefined;
}
