import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  applyEvent,
  createDice,
  createGenerator,
  nextWord,
  pick,
  replay,
  roundOf,
  throwAt,
  turnOrder,
} from '@lib/engine';
import { gameLength, winChances } from '@lib/probability';
import { ALL_THROWS, indexAmong, lastPlace, readThrow, STANDARD_RULES, sum } from '@lib/rules';
import {
  anyPlayers,
  anyRules,
  anyRuleSet,
  playOut,
  playToEnd,
  SEEDED,
  setupOf,
  throwsOf,
} from './arbitraries';

const play = (text, ...setup) => replay(setupOf(...setup), throwsOf(text));

describe('turns', () => {
  test('one throw each, hit or miss', () => {
    expect(play('15 66 25')).toMatchObject({ places: [3, 1], seat: 1, turnsTaken: 3 });
  });

  test('roll on: a double step is one hit, and a miss ends the turn', () => {
    const rules = { turn: 'rollOn', doubleStep: true };
    expect(play('12 36', rules)).toMatchObject({ places: [4, 1], seat: 0 });
    expect(play('12 66', rules)).toMatchObject({ places: [3, 1], seat: 1 });
  });

  test('three throws, whatever they show', () => {
    expect(play('66 15', { turn: 'three' })).toMatchObject({ seat: 0, throwsTaken: 2 });
    expect(play('66 15 25', { turn: 'three' })).toMatchObject({ places: [3, 1], seat: 1 });
  });

  test('a rule change applies from the next throw', () => {
    const events = [...throwsOf('12'), { type: 'rule', doubleStep: true }, ...throwsOf('12')];
    expect(replay(setupOf(), events).places).toEqual([2, 3]);
  });
});

describe('endings', () => {
  test('the goal ends the game at once, with no equalising throw', () => {
    const state = play('12 12 34 34 56', { goal: 6, doubleStep: true });
    expect(state.ending).toEqual({ reason: 'goal', winners: [0] });
    expect(() => applyEvent(state, throwsOf('56')[0])).toThrow(/over/);
  });

  test('level leaders share a fixed-rounds win', () => {
    const state = play('15 66 15', { rounds: 1 }, 3);
    expect(state.ending).toEqual({ reason: 'rounds', winners: [0, 2] });
    expect(roundOf(state)).toBe(1);
  });

  test('stopping early goes to whoever has crossed off most', () => {
    expect(applyEvent(play('66 15'), { type: 'stop' }).ending.winners).toEqual([1]);
  });
});

test('high throw: those tied throw again, then play goes round from the starter', () => {
  expect(play('12 55 46', {}, 3, 'high')).toMatchObject({ seat: 1, opening: { seats: [1, 2] } });
  const started = play('12 55 46 11 12', {}, 3, 'high');
  expect(started).toMatchObject({ opening: undefined, places: [1, 1, 1] });
  expect(turnOrder(started)).toEqual([2, 0, 1]);
  expect(play('12 55 46 11 12 15 66 66', { rounds: 1 }, 3, 'high').ending.winners).toEqual([2]);
});

/** The game as a referee would keep it on paper, sharing only `readThrow` with the reducer. */
function playByHand(rules, players, source) {
  const places = Array(players).fill(1);
  const record = [];
  for (let round = 0; round < (rules.rounds ?? Infinity); round++) {
    for (let seat = 0; seat < players; seat++) {
      for (let taken = 1, again = true; again; taken++) {
        const dice = throwAt(source, record.length, rules);
        const gain = readThrow(places[seat], dice, rules).gained.length;
        record.push({ seat, dice, place: places[seat] });
        places[seat] += gain;
        if (places[seat] > lastPlace(rules)) return { record, places, reason: 'goal' };
        again = { single: false, rollOn: gain > 0, three: taken < 3 }[rules.turn];
      }
    }
  }
  return { record, places, reason: 'rounds' };
}

test('replaying stored throws gives the game that was played by hand', () => {
  const rulesOfAnyKind = fc.oneof(anyRules, anyRuleSet);
  const property = fc.property(rulesOfAnyKind, anyPlayers, fc.nat(), (rules, players, seed) => {
    const { record, places, reason } = playByHand(rules, players, createDice(seed));
    const stored = JSON.stringify([
      setupOf(rules, players),
      record.map(({ dice }) => ({ type: 'throw', dice })),
    ]);
    const state = replay(...JSON.parse(stored));
    const winners = [...places.keys()].filter((seat) => places[seat] === Math.max(...places));
    expect(state).toMatchObject({ places, throws: record.length, ending: { reason, winners } });
    expect(state.log.map(({ seat, dice, place }) => ({ seat, dice, place }))).toEqual(record);
  });
  fc.assert(property, SEEDED);
});

test('replay gives each earlier state unchanged, and nobody moves back or past the goal', () => {
  const anyStart = fc.constantFrom('first', 'high');
  fc.assert(
    fc.property(anyRules, anyPlayers, anyStart, fc.nat(), (rules, players, start, seed) => {
      const setup = setupOf(rules, players, start);
      const states = playOut(setup, seed);
      const events = states.at(-1).log.map(({ dice }) => ({ type: 'throw', dice }));
      const moment = seed % states.length;
      expect(replay(setup, events.slice(0, moment))).toEqual(states[moment]);
      const legal = states
        .slice(1)
        .every((state, index) =>
          state.places.every(
            (place, seat) => place >= states[index].places[seat] && place <= lastPlace(rules) + 1,
          ),
        );
      expect(legal).toBe(true);
    }),
    SEEDED,
  );
});

describe('the reducer agrees with the exact odds', () => {
  const GAMES = 4000;
  const cases = ['single', 'rollOn', 'three'].flatMap((turn) => [
    { goal: 7, turn, doubleStep: true },
    { goal: 6, turn, rounds: 4 },
  ]);

  test.each(cases)('over seeded games: %j', (rules) => {
    const setup = setupOf(rules, 3);
    const endings = Array.from({ length: GAMES }, (_, seed) => playToEnd(setup, seed));
    winChances(setup.rules, [1, 1, 1]).forEach((exact, seat) => {
      const shares = endings.map(
        ({ ending: { winners } }) => winners.includes(seat) / winners.length,
      );
      const error = Math.sqrt((exact * (1 - exact)) / GAMES);
      expect(Math.abs(sum(shares) / GAMES - exact)).toBeLessThan(3.5 * error);
    });
    const length = gameLength(setup.rules, 3);
    const meanThrows = sum(endings.map(({ throws }) => throws)) / GAMES;
    expect(Math.abs(meanThrows / length.mean - 1)).toBeLessThan(0.02);
  });
});

describe('dice', () => {
  const chiSquare = (cells, samples) => {
    const counts = Array(cells).fill(0);
    for (const cell of samples) counts[cell]++;
    const expected = samples.length / cells;
    return sum(counts.map((count) => (count - expected) ** 2 / expected));
  };
  const sample = (draw) =>
    Array.from({ length: 72_000 }, (_, index) => indexAmong(ALL_THROWS, draw(index)));

  // Fair dice pass these bounds 999 times in 1,000.
  test('the 36 outcomes are equally likely, within a game and across seeds', () => {
    const generator = createGenerator(1);
    expect(
      chiSquare(
        36,
        sample(() => pick(generator, ALL_THROWS)),
      ),
    ).toBeLessThan(66.6);
    expect(
      chiSquare(
        36,
        sample((index) => throwAt(createDice(7), index, STANDARD_RULES)),
      ),
    ).toBeLessThan(66.6);
    expect(
      chiSquare(
        36,
        sample((seed) => throwAt(createDice(seed), 0, STANDARD_RULES)),
      ),
    ).toBeLessThan(66.6);
  });

  test('one throw says nothing about the next', () => {
    const throws = sample((index) => throwAt(createDice(3), index, STANDARD_RULES));
    const pairs = throws.flatMap((cell, i) => (i % 2 ? [throws[i - 1] * 36 + cell] : []));
    expect(chiSquare(1296, pairs)).toBeLessThan(1458);
  });

  test('a word that would bias the choice is thrown away', () => {
    const topWord = () => Int32Array.of(-1, 0, 5, 0);
    const twin = topWord();
    expect(nextWord(twin)).toBe(2 ** 32 - 1);
    expect(pick(topWord(), ALL_THROWS)).toBe(ALL_THROWS[nextWord(twin) % 36]);
  });

  test('a seed gives the same dice in every release, after any script', () => {
    const dice = createDice(2026, [[6, 6]]);
    expect([0, 1, 2, 3, 4].map((index) => throwAt(dice, index, STANDARD_RULES).join('')))
      .toMatchInlineSnapshot(`
      [
        "66",
        "31",
        "46",
        "61",
        "42",
      ]
    `);
  });

  test('seeds differ by default, and bad ones are refused', () => {
    expect(new Set([1, 2, 3].map(() => createDice().seed)).size).toBeGreaterThan(1);
    expect(() => createGenerator(-1)).toThrow(/seed must be a whole number/);
  });
});
