import * as v from 'valibot';
import {
  DICE_KINDS,
  isInProgress,
  OUTCOME_KINDS,
  resultOf,
  stateOf,
  type Match,
  type Result,
  type Settings,
} from '@lib/engine';
import type { Format } from '@lib/platform';
import {
  diceEntrySchema,
  diceSchema,
  eventsSchema,
  MARK_SCHEMAS,
  replays,
  rulesSchema,
  settingsSchema,
  wholeSchema,
  type SaveKind,
} from '@lib/saves';
import { nameRules } from '@lib/text';
import { playersOf, withEveryoneReading } from './seats';
import { words } from './words';

export interface PlayedMatch extends Match {
  /** Its result has been counted, and will not be again. */
  readonly recorded?: boolean;
  /** The latest throw, counting from 1, whose total has gone towards a child's practice. */
  readonly practised?: number;
}

const count = wholeSchema({ min: 0, max: Number.MAX_SAFE_INTEGER });

type SettingsFormat1 = Settings & { readonly readsDice: boolean };

/** Format 1 had a switch for the whole table, which spoke for any seat without its own. */
function readBySeat({ readsDice, ...settings }: SettingsFormat1): Settings {
  if (!readsDice) return settings;
  const { seats, company } = settings;
  return {
    ...settings,
    seats: withEveryoneReading(seats),
    company: company && withEveryoneReading(company),
  };
}

export const SETTINGS_FORMAT: Format<Settings> = {
  name: 'settings',
  schema: settingsSchema,
  migrations: [readBySeat],
};

export const RESULT_FORMAT: Format<Result> = {
  name: 'result',
  schema: v.variant('kind', [
    v.object({
      kind: v.literal('versus'),
      id: v.string(),
      outcome: v.picklist(OUTCOME_KINDS),
      rules: v.optional(rulesSchema),
    }),
    v.object({
      kind: v.literal('solo'),
      id: v.string(),
      rules: rulesSchema,
      dice: v.picklist(DICE_KINDS),
      crossedOff: count,
      throws: count,
    }),
  ]),
};

const MATCH_SCHEMAS = {
  id: v.string(),
  settings: settingsSchema,
  dice: diceSchema,
  chosenDice: v.boolean(),
  events: eventsSchema,
  unread: v.boolean(),
  added: v.optional(v.boolean()),
  slips: v.optional(count),
  found: v.optional(count),
  toAsk: v.optional(v.array(count)),
  picked: v.optional(diceEntrySchema),
  throwsSeen: count,
  hindsight: v.boolean(),
  practised: v.optional(count),
  recorded: v.optional(v.boolean()),
};

const isPlayable = ({ settings, events }: Match): boolean => replays(settings, events);

export const matchSchema: v.GenericSchema<unknown, PlayedMatch> = v.pipe(
  v.object(MATCH_SCHEMAS),
  v.check((match) => isPlayable(match)),
);

export const GAMES: SaveKind<PlayedMatch> = {
  format: {
    name: 'game',
    schema: v.pipe(
      v.object({ ...MATCH_SCHEMAS, ...MARK_SCHEMAS }),
      v.check((match) => isPlayable(match)),
    ),
    migrations: [
      (match: { settings: SettingsFormat1 }) => ({
        ...match,
        settings: readBySeat(match.settings),
      }),
    ],
  },
  kept: 6,
  workIn: (match) => (isInProgress(match) ? match.events.length : 0),
  describe(match) {
    const { seats, realDice } = match.settings;
    const { rules, throws } = stateOf(match);
    return [
      realDice ? words.saves.withRealDice(nameRules(rules)) : nameRules(rules),
      words.saves.players(playersOf(seats)),
      words.status.throws(throws),
    ];
  },
  /** Counts a result the first time that there is one. */
  beforeSave(match, { vault }) {
    const results = vault.open(RESULT_FORMAT);
    const result = resultOf(match);
    // With real dice, undo corrects a mistyped throw, so the result goes with it.
    const reopened = match.recorded && !result;
    const corrected = reopened && match.settings.realDice;
    if (corrected) results.remove(match.id);
    if (result && !match.recorded) results.write(result, match.id);
    return {
      ...match,
      recorded: !corrected && (match.recorded || result !== undefined),
      // A run can be read differently the second time, so the game may not end as it was counted.
      hindsight: match.hindsight || Boolean(reopened && !corrected && match.settings.rules.run),
    };
  },
};
