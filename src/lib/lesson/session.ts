import * as v from 'valibot';
import { MARK_SCHEMAS, wholeSchema, type SaveKind } from '@lib/saves';
import { MOST_STEPS } from '@lib/stage';
import { ENDING } from './slots';

/** A saved place in a plan. Screens are named by their keys. */
export interface Session {
  readonly id: string;
  readonly plan: string;
  /** The screens that Back retraces. The last is on show. */
  readonly trail: readonly string[];
  /** Each activity's state, with the screen that it was started `from`, in case the plan changes. */
  readonly places: Readonly<Record<string, { from: string; state?: unknown; more?: number }>>;
  /** The code for tablets covers the screen, until the next press. */
  readonly sending?: boolean;
  /** Milliseconds taught, up to the last press. */
  readonly used: number;
  readonly pressedAt?: number;
}

export const SESSION_SCHEMAS = {
  id: v.string(),
  plan: v.string(),
  trail: v.pipe(v.array(v.string()), v.nonEmpty()),
  places: v.record(
    v.string(),
    v.object({
      from: v.string(),
      state: v.optional(v.unknown()),
      more: v.optional(wholeSchema(MOST_STEPS)),
    }),
  ),
  sending: v.optional(v.boolean()),
  used: v.number(),
  pressedAt: v.optional(v.number()),
};

/** How sessions are saved. `fit` brings one of the plan in use up to date as it is read. */
export function sessionSaves(fit: <T extends Session>(session: T) => T): SaveKind<Session> {
  const schema = v.object({ ...MARK_SCHEMAS, ...SESSION_SCHEMAS });
  return {
    format: {
      name: 'lesson-session',
      schema: v.pipe(
        schema,
        v.transform((session) => fit(session)),
      ),
    },
    // A place in every plan, and room to spare.
    kept: 30,
    workIn: ({ trail }) => (trail.at(-1) === ENDING ? 0 : trail.length - 1),
    describe: ({ plan }) => [plan],
  };
}

/** A longer wait between presses than any step takes is a break, and is not counted. */
const BREAK = 30 * 60_000;

/** Milliseconds taught. The clock starts when the title is left. */
export function timeUsed({ used, pressedAt = Infinity, trail }: Session, now: number): number {
  const since = now - pressedAt;
  const running = trail.length > 1 && trail.at(-1) !== ENDING;
  return used + (running && since > 0 && since < BREAK ? since : 0);
}

/** The session that a press led to, with the time up to that press counted. */
export function timed(before: Session, after: Session, now: number): Session {
  return after.id === before.id ? { ...after, used: timeUsed(before, now), pressedAt: now } : after;
}
