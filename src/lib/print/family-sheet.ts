import type { Fact } from '@lib/addition';
import { createGenerator } from '@lib/engine';
import { draw } from './draw';
import { factsIn, type Sums } from './fact-sheet';

/** Each has a file of its name in `src/content/family-sheet/`. */
export const LANGUAGES = ['en', 'es', 'fr', 'pl', 'pt', 'ar'] as const;
export type Language = (typeof LANGUAGES)[number];

export const directionOf = (language: Language): 'ltr' | 'rtl' =>
  language === 'ar' ? 'rtl' : 'ltr';

export type FamilyWords = Record<
  | 'name'
  | 'title'
  | 'turns'
  | 'onADie'
  | 'total'
  | 'win'
  | 'player'
  | 'sums'
  | 'play'
  | 'practise'
  | 'foot',
  string
>;

export const SUMS_FOR_A_WEEK = 8;

/** The sums that the sheet has room for: the first of a list, or a spread of a family. */
export function sumsForTheWeek(sums: Sums): readonly Fact[] {
  const facts = factsIn(sums);
  const count = Math.min(SUMS_FOR_A_WEEK, facts.length);
  return sums.facts ? facts.slice(0, count) : draw(createGenerator(1), facts, count);
}

/** Hosts that mean this computer, or this building's network. */
const LOCAL_HOSTS = [
  /^[^.]*$/,
  /\.(localhost|local|localdomain|lan|internal|intranet|corp|home|home\.arpa|test|invalid)$/,
  /^(0|10|127)(\.\d+){3}$/,
  /^(192\.168|169\.254|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))(\.\d+){2}$/,
];

/** The first of these addresses that a family could open at home, if any. */
export function addressForHome(addresses: readonly string[]): string | undefined {
  return addresses.find((address) => {
    if (!/^https?:\/\//.test(address)) return false;
    const host = new URL(address).hostname.replace(/\.$/, '');
    return !LOCAL_HOSTS.some((pattern) => pattern.test(host));
  });
}
