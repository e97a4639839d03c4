import * as v from 'valibot';
import {
  ANIMALS,
  MAX_SCRIPTED_THROWS,
  PACES,
  replay,
  SEAT_KINDS,
  SEEDS,
  START_KINDS,
  type DiceEntry,
  type DiceSource,
  type GameEvent,
  type Settings,
  type Setup,
} from '@lib/engine';
import {
  LIMITS,
  TURN_KINDS,
  whyUnplayable,
  type AnyThrow,
  type Range,
  type RuleSet,
} from '@lib/rules';

type Schema<T> = v.GenericSchema<unknown, T>;

export function wholeSchema({ min, max }: Range): Schema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

const faceSchema = wholeSchema(LIMITS.face);

/** Whether it suits a game's own dice is found by replaying the game. */
export const anyThrowSchema: Schema<AnyThrow> = v.pipe(
  v.array(faceSchema),
  v.minLength(LIMITS.dice.min),
  v.maxLength(LIMITS.dice.max),
);

export const diceEntrySchema: Schema<DiceEntry> = v.array(v.nullable(faceSchema));

export const rulesSchema: Schema<RuleSet> = v.pipe(
  v.object({
    goal: v.number(),
    doubleStep: v.boolean(),
    turn: v.picklist(TURN_KINDS),
    rounds: v.optional(v.number()),
    dice: v.optional(v.array(v.array(v.number()))),
    back: v.optional(v.boolean()),
    run: v.optional(v.boolean()),
  }),
  v.check((rules) => !whyUnplayable(rules)),
);

const seatsSchema = v.pipe(
  v.array(
    v.object({
      name: v.string(),
      kind: v.picklist(SEAT_KINDS),
      reads: v.optional(v.boolean()),
      taps: v.optional(v.boolean()),
      token: v.optional(v.picklist(ANIMALS)),
    }),
  ),
  v.minLength(LIMITS.players.min),
  v.maxLength(LIMITS.players.max),
);

export const settingsSchema: Schema<Settings> = v.object({
  rules: rulesSchema,
  seats: seatsSchema,
  company: v.optional(seatsSchema),
  start: v.picklist(START_KINDS),
  realDice: v.boolean(),
  counter: v.boolean(),
  pace: v.picklist(PACES),
});

export const diceSchema: Schema<DiceSource> = v.object({
  seed: wholeSchema(SEEDS),
  script: v.pipe(v.array(anyThrowSchema), v.maxLength(MAX_SCRIPTED_THROWS)),
});

export const eventsSchema: Schema<readonly GameEvent[]> = v.array(
  v.variant('type', [
    v.object({ type: v.literal('throw'), dice: anyThrowSchema, took: v.optional(v.number()) }),
    v.object({ type: v.literal('claim'), seat: v.number() }),
    v.object({ type: v.literal('rule'), doubleStep: v.boolean() }),
    v.object({ type: v.literal('stop') }),
  ]),
);

/** Well-formed events can still be impossible, such as a throw after the end. */
export function replays(setup: Setup, events: readonly GameEvent[]): boolean {
  try {
    replay(setup, events);
    return true;
  } catch {
    return false;
  }
}
