// Changes in "Players and rules": when they need a new game, and which of them the device keeps.
import * as v from 'valibot';
import { currentSettings, sameGame, type Match, type Settings } from '@lib/engine';
import { hasStandardDice, kitOf, sameKit, sameRules } from '@lib/rules';
import { settingsSchema } from '@lib/saves';

export interface Draft {
  readonly settings: Settings;
  /** The game that it was begun on. */
  readonly id: string;
  /** So many seats, from the first, still hold that game's players. */
  readonly seated: number;
}

export const draftSchema: v.GenericSchema<unknown, Draft> = v.object({
  settings: settingsSchema,
  id: v.string(),
  seated: v.number(),
});

export function draftOf(match: Match): Draft {
  return { settings: currentSettings(match), id: match.id, seated: match.settings.seats.length };
}

const namesOf = ({ seats }: Settings): string => JSON.stringify(seats.map(({ name }) => name));

/** Names typed over a game that is only on offer are other people's. */
export function changeDraft(draft: Draft, settings: Settings, offered: boolean): Draft {
  const strangers = offered && namesOf(settings) !== namesOf(draft.settings);
  return { ...draft, settings, seated: strangers ? 0 : draft.seated };
}

export function addSeat(draft: Draft): Draft {
  const { seats } = draft.settings;
  return {
    ...draft,
    settings: { ...draft.settings, seats: [...seats, { name: '', kind: 'person' }] },
    seated: Math.min(draft.seated, seats.length),
  };
}

export function removeSeat(draft: Draft, seat: number): Draft {
  const seats = draft.settings.seats.filter((_, each) => each !== seat);
  return { ...draft, settings: { ...draft.settings, seats }, seated: Math.min(draft.seated, seat) };
}

/** A clock belongs to a seat, so a game goes on only with everyone where they were. */
export function needsNewGame({ settings, id, seated }: Draft, match: Match): boolean {
  return (
    id !== match.id || seated < settings.seats.length || !sameGame(settings, currentSettings(match))
  );
}

/**
 * The device's set-up after a game's has changed. That game may be a link's or an older one, so
 * only the changes are taken, and never over saved names or dice that were not on show.
 */
export function rememberChanges(saved: Settings, before: Settings, after: Settings): Settings {
  const named = [...saved.seats, ...(saved.company ?? [])].some(({ name }) => name);
  const hidesNames = named && namesOf(saved) !== namesOf(before);
  const hidesDice =
    !hasStandardDice(saved.rules) && !sameKit(kitOf(saved.rules), kitOf(before.rules));
  const isSame = (key: keyof Settings): boolean =>
    key === 'rules'
      ? sameRules(before.rules, after.rules)
      : JSON.stringify(before[key]) === JSON.stringify(after[key]);
  const take = <Key extends keyof Settings>(key: Key, hidden: boolean = false): Settings[Key] =>
    (hidden || isSame(key) ? saved : after)[key];
  return {
    rules: take('rules', hidesDice),
    seats: take('seats', hidesNames),
    company: take('company', hidesNames),
    start: take('start'),
    realDice: take('realDice'),
    counter: take('counter'),
    pace: take('pace'),
  };
}
