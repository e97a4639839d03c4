import { DEALT } from '@activities/dealt';
import { factList } from '@lib/addition';
import { ADDRESS, defineLink, flag, goTo, oneOf } from '@lib/platform';
import { NAMES, type Name } from './session';
import { words } from './words';

/** Activities that are fetched only when a link names one. They keep no place beyond the tab. */
export type GuestName = keyof typeof DEALT;
export const GUEST_NAMES = Object.keys(DEALT) as GuestName[];

/** The activity, and what goes along from one to another. */
const LINK = defineLink({
  activity: oneOf([...NAMES, ...GUEST_NAMES]),
  facts: factList,
  embed: flag,
});

export const nameGuests = (): string[] => GUEST_NAMES.map((name) => words.guests[name]);

export function guestIn(search: string): GuestName | undefined {
  const { activity } = LINK.read(search).values;
  return GUEST_NAMES.find((name) => name === activity);
}

/** Opens another activity with the same list of sums. The browser's Back returns to this one. */
export function visit(activity: Name | GuestName): void {
  const { facts, embed } = LINK.read(ADDRESS.read()).values;
  goTo(LINK.href('/classroom/', { activity, facts, embed }));
}
