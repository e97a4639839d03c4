import * as v from 'valibot';
import { newId } from '@lib/engine';
import { hasEnded, type Activity } from '@lib/stage';
import type { BoardPlan } from './board';
import { nameOfPlan } from './plan';
import type { Session } from './session';
import { ENDING, slotsOf, type Slot } from './slots';
import { words } from './words';

export type Activities = Readonly<Record<string, Activity<unknown>>>;

const ending: Activity<unknown> = {
  link: { read: () => ({ state: true, problems: [] }), write: (_, search) => search },
  schema: v.literal(true),
  step: () => undefined,
  scene: () => ({ headline: words.end }),
  tools: () => [],
};

/** A plan's screens, and how a session moves among them. */
export interface Course {
  readonly slots: readonly Slot[];
  start(): Session;
  /** Keeps all of a saved session that still suits the plan, and starts the rest afresh. */
  fit<T extends Session>(session: T): T;
  /** The screen that a session has reached. */
  at(session: Session): { slot: Slot; activity: Activity<unknown>; state: unknown; ended: boolean };
  /** With that screen in another state, and perhaps `more` rounds to go. */
  put(session: Session, state: unknown, more?: number): Session;
  /** Opens a screen at its start, with the dice that it had. Back then leads to the screens before. */
  goTo(session: Session, slot: Slot): Session;
}

export function courseOf(plan: BoardPlan, loaded: Activities): Course {
  const activities: Activities = { ...loaded, [ENDING]: ending };
  const slots = slotsOf(plan);
  const name = nameOfPlan(plan);
  const orderOf = (key: string): number => slots.findIndex((slot) => slot.key === key);
  const placeOf = ({ shares, key }: Slot): string => shares ?? key;

  function placesFrom(saved: Session['places']): Session['places'] {
    const places: Record<string, Session['places'][string]> = {};
    for (const slot of slots) {
      if (placeOf(slot) in places) continue;
      const { link, schema } = activities[slot.activity]!;
      const from = `${slot.activity}?${slot.link}`;
      const old = saved[placeOf(slot)];
      const suits = old?.from === from && v.is(schema, old.state);
      places[placeOf(slot)] = suits ? old : { from, state: link.read(slot.link).state };
    }
    return places;
  }

  const at: Course['at'] = ({ trail, places }) => {
    const slot = slots[orderOf(trail.at(-1)!)]!;
    const activity = activities[slot.activity]!;
    const { state, more = 0 } = places[placeOf(slot)]!;
    const { until } = slot;
    const ended = until === 0 || hasEnded(activity, state, until && until + more);
    return { slot, activity, state, ended };
  };

  const put: Course['put'] = (session, state, more = 0) => {
    const key = placeOf(slots[orderOf(session.trail.at(-1)!)]!);
    const old = session.places[key]!;
    const place = { ...old, state, ...(more > 0 && { more: (old.more ?? 0) + more }) };
    return { ...session, sending: undefined, places: { ...session.places, [key]: place } };
  };

  return {
    slots,
    start: () => ({
      id: newId(),
      plan: name,
      trail: [slots[0]!.key],
      places: placesFrom({}),
      used: 0,
    }),
    fit(session) {
      if (session.plan !== name) return session;
      const trail = [slots[0]!.key, ...session.trail.filter((key) => orderOf(key) > 0)];
      return { ...session, trail, places: placesFrom(session.places) };
    },
    at,
    put,
    goTo(session, { key }) {
      const before = session.trail.filter((each) => orderOf(each) < orderOf(key));
      const there = { ...session, trail: [...before, key] };
      const { activity, state } = at(there);
      let start = state;
      for (let earlier; (earlier = activity.step(start, 'back')) !== undefined;) start = earlier;
      return put(there, start);
    },
  };
}
