import {
  applyEvent,
  startGame,
  throwAt,
  type DiceSource,
  type GameState,
  type Settings,
} from '@lib/engine';
import type { AnyThrow } from '@lib/rules';
/** All that decides how a race goes. */
export interface Fate {
  readonly settings: Settings;
  readonly dice: DiceSource;
  /** Throws that the teacher chose or entered, by position. */
  readonly chosen: Readonly<Record<string, AnyThrow>>;
}

interface Played extends Omit<Fate, 'dice'> {
  readonly states: GameState[];
}

// Kept, so that a step either way costs the same however long the race is.
const played = new WeakMap<DiceSource, Played>();

export function throwOf({ chosen, dice, settings }: Fate, index: number): AnyThrow {
  return chosen[index] ?? throwAt(dice, index, settings.rules);
}

function statesOf({ settings, chosen, dice }: Fate): GameState[] {
  const known = played.get(dice);
  const states = known?.settings === settings ? known.states : [startGame(settings)];
  if (known && known.chosen !== chosen) {
    const changed = states.findIndex((_, index) => chosen[index] !== known.chosen[index]);
    if (changed >= 0) states.length = changed + 1;
  }
  played.set(dice, { settings, chosen, states });
  return states;
}

/** The game after so many throws. Its log holds only the last of them. */
export function stateAfter(race: Fate, throws: number): GameState {
  const states = statesOf(race);
  while (states.length <= throws) {
    const dice = throwOf(race, states.length - 1);
    states.push(applyEvent({ ...states.at(-1)!, log: [] }, { type: 'throw', dice }));
  }
  return states[throws]!;
}
