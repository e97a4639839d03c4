import { ADDRESS, goTo, href } from '@lib/platform';
import { words } from './words';

/** Activities that are fetched only when a link names one. They keep no place beyond the tab. */
export const GUESTS = {
  glance: () => import('@activities/glance'),
  story: () => import('@activities/story'),
  families: () => import('@activities/families'),
};
export type GuestName = keyof typeof GUESTS;
export const GUEST_NAMES = Object.keys(GUESTS) as GuestName[];

export const nameGuests = (): string[] => GUEST_NAMES.map((name) => words.guests[name]);

export function guestIn(search: string): GuestName | undefined {
  const wanted = new URLSearchParams(search).get('activity')?.trim().toLowerCase();
  return GUEST_NAMES.find((name) => name === wanted);
}

/** Opens another activity with the same list of sums. The browser's Back returns to this one. */
export function visit(activity: string): void {
  const kept = [...new URLSearchParams(ADDRESS.read())].filter(([key]) =>
    /^(facts|embed)$/.test(key),
  );
  goTo(href('/classroom/', `?${new URLSearchParams([['activity', activity], ...kept])}`));
}
