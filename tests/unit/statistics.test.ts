import { describe, expect, test } from 'vitest';
import { waitDistribution } from '@lib/probability';
import { STANDARD_RULES, sum, TOTALS } from '@lib/rules';
import * as statistics from '@lib/statistics';

const { lengthsOf } = statistics;
const COUNTS = [1, 2, 4, 3, 5, 7, 4, 5, 2, 0, 1];

test('the commonest totals are named, ties and all', () => {
  expect(statistics.describeTotals(COUNTS, TOTALS)).toBe('In 34 throws, 7 came up most: 7 times.');
  expect(statistics.describeTotals([4, 1, 4], [1, 2, 3])).toBe(
    'In 9 throws, 1 and 3 came up most: 4 times each.',
  );
});

describe('judging', () => {
  test('the tests agree with printed tables and with a geometric wait', () => {
    expect(statistics.chiSquaredTail(18.307, 10)).toBeCloseTo(0.05, 4);
    expect(statistics.chiSquaredTail(11.345, 3)).toBeCloseTo(0.01, 4);
    expect(statistics.chanceOfSuchWaits(1, 101, 1 / 36)).toBeCloseTo(2 * (35 / 36) ** 100, 10);
  });

  test.each([
    [2, 10],
    [2, 100],
    [3, 20],
    [4, 20],
    [6, 30],
  ])('equal shares among %i of %i are judged within 2 in 100 of a full count', (seats, games) => {
    const factorial = (n) => (n < 2 ? 1 : n * factorial(n - 1));
    const bySpread = new Map();
    const deal = (counts, left, ways) => {
      if (counts.length < seats - 1) {
        for (let n = 0; n <= left; n++) deal([...counts, n], left - n, ways / factorial(n));
        return;
      }
      const all = [...counts, left];
      const spread = sum(all.map((count) => count ** 2));
      const chance = (bySpread.get(spread)?.chance ?? 0) + ways / factorial(left) / seats ** games;
      bySpread.set(spread, { all, chance });
    };
    deal([], games, factorial(games));
    let tail = 0;
    const errors = [...bySpread]
      .sort(([one], [other]) => other - one)
      .map(([, { all, chance }]) => [statistics.chanceOfSuchShares(all), (tail += chance)])
      // Two players and the die's six faces have any chance quoted; others, only a low one.
      .filter(([judged]) => [2, 6].includes(seats) || judged <= 0.12)
      .map(([judged, counted]) => Math.abs(judged - counted));
    expect(errors.length).toBeGreaterThan(5);
    expect(Math.max(...errors)).toBeLessThan(0.02);
  });

  test('luck, too little to go on, and made-up results are told apart', () => {
    expect(statistics.judgeTotals(COUNTS, STANDARD_RULES)).toMatch(/ordinary luck/);
    expect(statistics.judgeTotals([1, ...Array(10).fill(0)], STANDARD_RULES)).toMatch(/too few/);
    expect(statistics.judgeTotals(Array(11).fill(40), STANDARD_RULES)).toMatch(/hard to put down/);
    expect(statistics.judgeWaits(lengthsOf([3, 14, 25, 52, 90]), 12, STANDARD_RULES)).toMatch(
      /ordinary luck/,
    );
    expect(statistics.judgeWaits(lengthsOf(Array(30).fill(36)), 12, STANDARD_RULES)).toMatch(
      /spread their waits/,
    );
  });

  test('summaries, bins and next throws count every wait', () => {
    const lengths = lengthsOf([1, 5, 6, 6, 482]);
    expect(statistics.summarise(lengths)).toMatchObject({
      mean: 100,
      median: 6,
      shortest: 1,
      longest: 482,
    });
    const bins = statistics.chooseBins(waitDistribution(12, STANDARD_RULES), 34);
    const counts = statistics.fillBins(bins, lengths);
    expect([counts[0], counts[1], counts.at(-1), sum(counts)]).toEqual([2, 2, 1, 5]);
    expect(statistics.nextThrowAfter(lengths, 5)).toEqual({ waiting: 3, hits: 2 });
  });
});

test('the longest of n waits is expected where n of them all fall short half the time', () => {
  const longest = statistics.longestToExpect(waitDistribution(12, STANDARD_RULES), 1000);
  const allWithin = (throws) => (1 - (35 / 36) ** throws) ** 1000;
  expect([allWithin(longest - 1) < 0.5, allWithin(longest) >= 0.5]).toEqual([true, true]);
});

test('"Is it due?" gives advice that can be followed', () => {
  const few = { waiting: 6, hits: 1 };
  expect(statistics.judgeNextThrow(few, 1 / 36)).toMatch(/too few to tell. Add more runs/);
  expect(statistics.judgeNextThrow(few, 1 / 36, true, false)).toMatch(/tell. Try fewer misses.$/);
});
