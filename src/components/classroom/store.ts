import * as v from 'valibot';
import { viewRace } from '@activities/race/race';
import { sum } from '@lib/rules';
import { MARK_SCHEMAS, type Saved, type SaveKind } from '@lib/saves';
import { MIGRATIONS } from './migrations';
import { NAMES, ON_MENU, SESSION_SCHEMAS, switchTo, type Name, type Session } from './session';

const workOf = ({ states }: Session): { name: Name; steps: number; told: string[] }[] =>
  NAMES.map((name) => ({ name, ...ON_MENU[name].work!(states[name]) })).filter(
    ({ steps }) => steps > 0,
  );

export const SESSIONS: SaveKind<Session> = {
  format: {
    name: 'lesson',
    migrations: MIGRATIONS,
    schema: v.object({ ...MARK_SCHEMAS, ...SESSION_SCHEMAS }),
  },
  kept: 12,
  workIn: (session) => sum(workOf(session).map(({ steps }) => steps)),
  describe: (session) => workOf(session).flatMap(({ told }) => told),
};

/** Only a race has an end still to reach, so only a race is offered without being asked for. */
export function hasRaceToFinish({ states: { race } }: Session): boolean {
  return race.throws > 0 && !viewRace(race).over;
}

/** The finished race that this session's took the place of, until this one begins. */
export function lastRace<T extends Session>(
  { states, replaced }: Session & Partial<Saved<Session>>,
  others: readonly T[],
): T | undefined {
  const last = others.find(({ id }) => id === replaced);
  return states.race.throws === 0 && last && viewRace(last.states.race).over ? last : undefined;
}

/** A session carries on at its unfinished race, or else at something that its listing names. */
export function asListed(session: Session): Session {
  const listed = workOf(session).map(({ name }) => name);
  const stays = hasRaceToFinish(session)
    ? session.activity === 'race'
    : listed.includes(session.activity);
  return stays ? session : switchTo(session, listed[0] ?? session.activity);
}
