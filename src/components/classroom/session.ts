import * as v from 'valibot';
import { ADD } from '@activities/add/activity';
import type { Adding } from '@activities/add/adding';
import { words as addWords } from '@activities/add/words';
import { RACE } from '@activities/race/activity';
import type { Race } from '@activities/race/race';
import { words as raceWords } from '@activities/race/words';
import { WAYS } from '@activities/ways/activity';
import type { Hunt } from '@activities/ways/hunt';
import { words as waysWords } from '@activities/ways/words';
import { DICE_LINK } from '@lib/game-link';
import { defineLink, oneOf, unlessUsual } from '@lib/platform';
import { menuOf, within, type Activity } from '@lib/stage';
import { sumWords } from '@lib/sums';
import { words } from './words';

export const NAMES = ['race', 'add', 'ways'] as const;
export type Name = (typeof NAMES)[number];

/** The activities on the classroom's menu. */
export const ON_MENU: Record<Name, Activity<unknown>> = { race: RACE, add: ADD, ways: WAYS };

export function nameActivities(): Record<Name, string> {
  return { race: raceWords.name, add: addWords.name, ways: waysWords.name };
}

/** A saved place in each of them, and which is on show. A new race is a new session. */
export interface Session {
  readonly id: string;
  readonly activity: Name;
  readonly readsAloud: boolean;
  readonly states: { readonly race: Race; readonly add: Adding; readonly ways: Hunt };
}

export const SESSION_SCHEMAS = {
  id: v.string(),
  activity: v.picklist(NAMES),
  readsAloud: v.boolean(),
  states: v.object({ race: RACE.schema, add: ADD.schema, ways: WAYS.schema }),
};

const LINK = defineLink({ activity: oneOf(NAMES) });

export const stateOnShow = ({ activity, states }: Session): unknown => states[activity];

export function withState(session: Session, state: unknown): Session {
  const states = { ...session.states, [session.activity]: state };
  return { ...session, id: states.race.id, states };
}

/** The class keeps its picture and its real dice as it goes between the race and the sums. */
export function switchTo(session: Session, activity: Name): Session {
  const { race, add, ways } = session.states;
  const { picture, look } = session.activity === 'add' ? add : race;
  const { realDice } = session.activity === 'add' ? add : race.settings;
  const drawing = { picture, look, swapped: false };
  const states = {
    race: { ...race, ...drawing, settings: { ...race.settings, realDice } },
    add: { ...add, ...drawing, realDice },
    ways,
  };
  return { ...session, activity, states };
}

/** The one on show, with a menu of the others. It alone answers for the link's dice. */
export const CLASSROOM: Activity<Session> = {
  link: {
    read(search) {
      const { values, problems } = LINK.read(search);
      const { activity = 'race' } = values;
      const start = <State>({ link }: Activity<State>): State => link.read(search).state;
      const states = { race: start(RACE), add: start(ADD), ways: start(WAYS) };
      const unthrown = DICE_LINK.query({ throws: undefined }, search);
      const found = NAMES.flatMap(
        (name) => ON_MENU[name].link.read(name === activity ? search : unthrown).problems,
      );
      // No link makes a noise.
      const state = { id: states.race.id, activity, readsAloud: false, states };
      return { state, problems: [...new Set([...problems, ...found])] };
    },
    write({ activity, states }, search) {
      const write = (query: string, name: Name): string =>
        ON_MENU[name].link.write(states[name], query);
      const all = NAMES.reduce(
        write,
        LINK.query({ activity: unlessUsual(activity, 'race') }, search),
      );
      return write(DICE_LINK.query(DICE_LINK.read(search).values, all), activity);
    },
  },
  schema: v.object(SESSION_SCHEMAS),
  step(session, way) {
    const next = ON_MENU[session.activity].step(stateOnShow(session), way);
    return next === undefined ? undefined : withState(session, next);
  },
  scene: (session) => ON_MENU[session.activity].scene(stateOnShow(session)),
  waitsFor: (session) => ON_MENU[session.activity].waitsFor?.(stateOnShow(session)),
  tools(session) {
    const folded = !!CLASSROOM.step(session, 'back');
    const names = nameActivities();
    const own = ON_MENU[session.activity].tools(stateOnShow(session));
    return [
      {
        ...menuOf(words.activity, names, session.activity, (name) => switchTo(session, name)),
        folded,
      },
      ...within(own, (state) => withState(session, state)),
      ...(session.activity === 'ways'
        ? [{ label: sumWords.settings, group: 'screen', folded, opens: 'settings' } as const]
        : []),
    ];
  },
};
