// Runs in a Web Worker. Each contender plays whole solo games and returns their mean length.
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { winChances } from '@lib/probability';
import { CENTENNIAL_RULES, dieWithSides, STANDARD_RULES, sum } from '@lib/rules';
import { simulate, startSimulation, wholeClock } from '@lib/monte-carlo';

/** @typedef {(games: number, seed: number) => number} Contender */

// The yardsticks spell the rule out, as anyone would who had no library. They share no loop,
// because a loop that called several kinds of dice would be slowed for all of them.
/** @type {(need: number, first: number, second: number) => boolean} */
const hits = (need, first, second) => first === need || second === need || first + second === need;

/** @type {(need: number, a: number, b: number, c: number) => boolean} */
const threeHit = (need, a, b, c) =>
  hits(need, a, b) || hits(need, c, a + b) || a + c === need || b + c === need;

/** @type {(sides: number) => number} */
const roll = (sides) => 1 + Math.floor(Math.random() * sides);

/** @type {(rules: import('@lib/rules').RuleSet) => Contender} */
const simulator = (rules) => (games, seed) =>
  sum([...simulate(startSimulation(wholeClock(rules), seed), games).spent]) / games;

/** @type {Record<string, Record<string, Contender>>} */
const RACES = {
  standard: {
    'Math.random'(games) {
      let throws = 0;
      for (let game = 0; game < games; game++) {
        for (let need = 1; need <= 12; throws++) if (hits(need, roll(6), roll(6))) need++;
      }
      return throws / games;
    },
    // One draw for both dice, which is quicker than one for each.
    'pure-rand'(games, seed) {
      const generator = xoroshiro128plus(seed);
      let throws = 0;
      for (let game = 0; game < games; game++) {
        for (let need = 1; need <= 12; throws++) {
          const both = uniformInt(generator, 0, 35);
          if (hits(need, 1 + ((both / 6) | 0), 1 + (both % 6))) need++;
        }
      }
      return throws / games;
    },
    simulator: simulator(STANDARD_RULES),
  },

  Centennial: {
    'Math.random'(games) {
      let throws = 0;
      for (let game = 0; game < games; game++) {
        for (let place = 1; place <= 23; throws++) {
          const a = roll(6);
          const b = roll(6);
          const c = roll(6);
          while (place <= 23 && threeHit(place <= 12 ? place : 24 - place, a, b, c)) place++;
        }
      }
      return throws / games;
    },
    simulator: simulator(CENTENNIAL_RULES),
  },

  'two 10-sided': {
    'Math.random'(games) {
      let throws = 0;
      for (let game = 0; game < games; game++) {
        for (let need = 1; need <= 12; throws++) if (hits(need, roll(10), roll(10))) need++;
      }
      return throws / games;
    },
    simulator: simulator({ ...STANDARD_RULES, dice: [10, 10].map(dieWithSides) }),
  },

  'three 12-sided to 20': {
    'Math.random'(games) {
      let throws = 0;
      for (let game = 0; game < games; game++) {
        for (let need = 1; need <= 20; throws++) {
          if (threeHit(need, roll(12), roll(12), roll(12))) need++;
        }
      }
      return throws / games;
    },
    simulator: simulator({ ...STANDARD_RULES, goal: 20, dice: [12, 12, 12].map(dieWithSides) }),
  },
};

/** @type {<T>(work: () => T) => { result: T, milliseconds: number }} */
const timed = (work) => {
  const start = performance.now();
  return { result: work(), milliseconds: performance.now() - start };
};

onmessage = ({ data: { games, seed, turn } }) =>
  postMessage(
    turn
      ? timed(() => winChances({ ...CENTENNIAL_RULES, turn }, [1, 1, 1, 1, 1, 1])).milliseconds
      : Object.entries(RACES).flatMap(([race, contenders]) =>
          Object.entries(contenders).map(([name, play]) => {
            const { result, milliseconds } = timed(() => play(games, seed));
            return { race, name: `${race}: ${name}`, mean: result, milliseconds };
          }),
        ),
  );
