import * as v from 'valibot';
import {
  DICE_KINDS,
  isInProgress,
  OUTCOME_KINDS,
  resultOf,
  type Match,
  type Result,
  type Settings,
} from '@lib/game';
import { device, type Store } from '@lib/platform';
import {
  diceSchema,
  eventsSchema,
  newestFirst,
  nextSavedAt,
  replays,
  rulesSchema,
  settingsSchema,
  wholeSchema,
  type Resumable,
} from '@lib/saves';

/** Unfinished games kept, and as many others again. */
const KEPT = 6;

export interface SavedMatch extends Match, Resumable {
  /** Its result has been counted, and will not be again. */
  readonly recorded?: boolean;
}

const count = wholeSchema({ min: 0, max: Number.MAX_SAFE_INTEGER });

export const savedSettings: Store<Settings> = device.vault.open({
  name: 'settings',
  schema: settingsSchema,
});

export const savedMatches: Store<SavedMatch> = device.vault.open({
  name: 'game',
  schema: v.pipe(
    v.object({
      id: v.string(),
      settings: settingsSchema,
      dice: diceSchema,
      chosenDice: v.boolean(),
      events: eventsSchema,
      unread: v.boolean(),
      throwsSeen: count,
      hindsight: v.boolean(),
      savedAt: count,
      recorded: v.optional(v.boolean()),
      left: v.optional(v.boolean()),
      replaced: v.optional(v.string()),
    }),
    v.check(({ settings, events }) => replays(settings, events)),
  ),
});

export const savedResults: Store<Result> = device.vault.open({
  name: 'result',
  schema: v.variant('kind', [
    v.object({ kind: v.literal('versus'), id: v.string(), outcome: v.picklist(OUTCOME_KINDS) }),
    v.object({
      kind: v.literal('solo'),
      id: v.string(),
      rules: rulesSchema,
      dice: v.picklist(DICE_KINDS),
      crossedOff: count,
      throws: count,
    }),
  ]),
});

/** Saves a match, and counts its result the first time that it has one. */
export function saveMatch(match: SavedMatch): SavedMatch {
  const result = resultOf(match);
  // With real dice, undo corrects a mistyped throw, so the result goes with it.
  const corrected = match.recorded && !result && match.settings.realDice;
  if (corrected) savedResults.remove(match.id);
  if (result && !match.recorded) savedResults.write(result, match.id);

  const saved = {
    ...match,
    recorded: !corrected && (match.recorded || result !== undefined),
    savedAt: nextSavedAt(match),
  };
  savedMatches.write(saved, saved.id);
  return saved;
}

/** Forgets the oldest games, and returns the latest unfinished one that was not given up. */
export function tidyMatches(): SavedMatch | undefined {
  const all = savedMatches.readAll().sort(newestFirst);
  const unfinished = all.filter(isInProgress);
  const others = all.filter((match) => !unfinished.includes(match));
  for (const { id } of [...unfinished.slice(KEPT), ...others.slice(KEPT)]) savedMatches.remove(id);
  return unfinished.slice(0, KEPT).find(({ left }) => !left);
}
