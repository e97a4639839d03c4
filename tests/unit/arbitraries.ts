import fc from 'fast-check';
import { applyEvent, createGenerator, pick, seatsFor, startGame } from '@lib/game';
import { ALL_THROWS, STANDARD_RULES, TURN_KINDS } from '@lib/rules';

export const SEEDED = { seed: 1212, numRuns: 60 };

export const anyRules = fc.record({
  goal: fc.integer({ min: 6, max: 12 }),
  doubleStep: fc.boolean(),
  turn: fc.constantFrom(...TURN_KINDS),
  rounds: fc.option(fc.integer({ min: 1, max: 30 }), { nil: undefined, freq: 2 }),
});

export const anyPlayers = fc.integer({ min: 1, max: 6 });

export const setupOf = (rules = {}, players = 2, start = 'first') => ({
  rules: { ...STANDARD_RULES, ...rules },
  seats: seatsFor(players, 0),
  start,
});

/** "12 34" as throw events. */
export const throwsOf = (text) =>
  text.split(' ').map((pair) => ({ type: 'throw', dice: [...pair].map(Number) }));

/** Plays on to the end, and returns every state on the way. */
export function playOut(setup, seed, from = startGame(setup)) {
  const generator = createGenerator(seed);
  const states = [from];
  while (!states.at(-1).ending) {
    states.push(applyEvent(states.at(-1), { type: 'throw', dice: pick(generator, ALL_THROWS) }));
  }
  return states;
}
