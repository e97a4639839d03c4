import fc from 'fast-check';
import { applyEvent, createGenerator, pick, seatsFor, startGame } from '@lib/engine';
import {
  allowsDoubleStep,
  allThrows,
  dieWithSides,
  highestGoal,
  STANDARD_RULES,
  TURN_KINDS,
} from '@lib/rules';

export const SEEDED = { seed: 1212, numRuns: 60 };

/** Games with two ordinary dice, up the clock once. */
export const anyRules = fc.record({
  goal: fc.integer({ min: 6, max: 12 }),
  doubleStep: fc.boolean(),
  turn: fc.constantFrom(...TURN_KINDS),
  rounds: fc.option(fc.integer({ min: 1, max: 30 }), { nil: undefined, freq: 2 }),
});

const anyDie = fc.oneof(
  fc.integer({ min: 2, max: 12 }).map(dieWithSides),
  fc.array(fc.oneof(fc.nat(6), fc.nat(20)), { minLength: 2, maxLength: 12 }),
);

/** Any rule set that can be played. */
export const anyRuleSet = fc
  .record({
    rules: anyRules,
    dice: fc.array(anyDie, { minLength: 1, maxLength: 3 }).filter((kit) => highestGoal(kit) >= 4),
    goal: fc.integer({ min: 4, max: 20 }),
    back: fc.boolean(),
    run: fc.boolean(),
  })
  .map(({ rules, goal, ...rest }) => ({
    ...rules,
    ...rest,
    goal: Math.min(goal, highestGoal(rest.dice)),
  }))
  .map((rules) => ({ ...rules, doubleStep: rules.doubleStep && allowsDoubleStep(rules) }));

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
    states.push(
      applyEvent(states.at(-1), { type: 'throw', dice: pick(generator, allThrows(setup.rules)) }),
    );
  }
  return states;
}

/** The last state of `playOut`, with an empty log, which is much quicker. */
export function playToEnd(setup, seed, onMove = () => {}) {
  const generator = createGenerator(seed);
  const throws = allThrows(setup.rules);
  let state = startGame(setup);
  while (!state.ending) {
    state = applyEvent(state, { type: 'throw', dice: pick(generator, throws) });
    onMove(state.log.pop());
  }
  return state;
}
