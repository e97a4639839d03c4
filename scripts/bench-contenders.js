// Runs in a Web Worker. Each contender plays whole solo games and returns their mean length.
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { STANDARD_RULES, sum } from '@lib/rules';
import { simulate, startSimulation, wholeClock } from '@lib/simulation';

// The yardsticks spell the rule out, as anyone would who had no library. They share no loop,
// because a loop that called several kinds of dice would be slowed for all of them.
/** @type {(need: number, first: number, second: number) => boolean} */
const hits = (need, first, second) => first === need || second === need || first + second === need;

/** @type {Record<string, (games: number, seed: number) => number>} */
const CONTENDERS = {
  'Math.random'(games) {
    let throws = 0;
    for (let game = 0; game < games; game++) {
      for (let need = 1; need <= 12; throws++) {
        if (hits(need, 1 + Math.floor(Math.random() * 6), 1 + Math.floor(Math.random() * 6)))
          need++;
      }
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

  simulator(games, seed) {
    const { spent } = simulate(startSimulation(wholeClock(STANDARD_RULES), seed), games);
    return sum([...spent]) / games;
  },
};

onmessage = ({ data: { games, seed } }) =>
  postMessage(
    Object.entries(CONTENDERS).map(([name, play]) => {
      const start = performance.now();
      const mean = play(games, seed);
      return { name, mean, milliseconds: performance.now() - start };
    }),
  );
