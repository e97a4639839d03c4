import type { Staged } from '@components/stage/staged';
import { DEALT } from './dealt';

/** Every activity, by the name of its folder. Each is fetched when a page asks for it. */
export const ACTIVITIES = {
  add: () => import('./add'),
  game: () => import('./game'),
  race: () => import('./race'),
  ways: () => import('./ways'),
  walk: () => import('./walk'),
  slide: () => import('./slide'),
  tablets: () => import('./tablets'),
  runs: () => import('./runs'),
  throws: () => import('./throws'),
  mystery: () => import('./mystery'),
  fair: () => import('./fair'),
  'class-chart': () => import('./class-chart'),
  vote: () => import('./vote'),
  makes: () => import('./makes'),
  ...DEALT,
  odds: () => import('./odds'),
};

/** Fetches activities by name, for a page that treats them all alike. */
export async function loadActivities(
  names: readonly string[] = Object.keys(ACTIVITIES),
): Promise<Record<string, Staged<unknown>>> {
  const loading = Object.entries(ACTIVITIES)
    .filter(([name]) => names.includes(name))
    .map(async ([name, load]) => [name, (await load()).activity]);
  return Object.fromEntries(await Promise.all(loading));
}
