import { expect, test } from 'vitest';
import { replay } from '@lib/engine';
import { DOUBLE_STEP_RULES, STANDARD_RULES } from '@lib/rules';
import { describeEnding, describeEntry, words } from '@lib/game';
import { formatNumber, formatPercent, formatShort } from '@lib/language';
import { countOf } from '@lib/english';
import * as text from '@lib/text';
import { setupOf, throwsOf } from './arbitraries';

test('numbers', () => {
  expect(formatNumber(1234567.891, 2)).toBe('1,234,567.89');
  expect([36, 2.4, 100, 2.005].map((n) => formatShort(n, 2))).toEqual(['36', '2.4', '100', '2']);
  expect([1, 2.44, 10000].map((n) => countOf(n, 'run'))).toEqual([
    '1 run',
    '2.4 runs',
    '10,000 runs',
  ]);
  expect(text.formatDuration(162.1)).toBe('27 minutes');
});

test('a percentage never rounds to certainty', () => {
  const shown = [0, 1e-9, 15 / 36, 1 - 1e-9, 1].map((chance) => formatPercent(chance));
  expect(shown).toEqual(['0.0%', 'under 0.1%', '41.7%', 'over 99.9%', '100.0%']);
});

test.each([
  [5, [2, 3], STANDARD_RULES, 'A hit. Neither die shows a 5, but the total makes it.'],
  [5, [2, 4], STANDARD_RULES, 'A miss. Neither die shows a 5, and the total is 6.'],
  [4, [4, 4], STANDARD_RULES, 'A hit. Both dice show a 4, and it counts once.'],
  [2, [2, 3], STANDARD_RULES, 'A hit. One die shows a 2. The 3 has to wait: one number per throw.'],
  [2, [3, 2], DOUBLE_STEP_RULES, 'A hit. One die shows a 2 and the other a 3: a double step.'],
  [8, [6, 3], STANDARD_RULES, 'A miss. The total is 9, not 8.'],
])('needing %i, %j is explained', (need, dice, rules, sentence) => {
  expect(text.ruleOnThrow(need, dice, rules)).toBe(sentence);
});

test('sentences agree with their subject', () => {
  const state = replay(setupOf({ rounds: 1 }, 2, 'high'), throwsOf('66 12 15 66'));
  const players = [
    { name: 'You', you: true },
    { name: 'Ann', you: false },
  ];
  expect(state.log.map((entry) => describeEntry(entry, players))).toEqual([
    'You make 12.',
    'Ann makes 3. You start, with the highest throw.',
    'You cross off 1. One die shows a 1.',
    'Ann misses. Neither die shows a 1.',
  ]);
  expect(describeEnding(state, players)).toEqual([
    'You win!',
    '1 number crossed off in 1 round.',
    'Ann still needed a 1.',
  ]);
  expect(words.ending.share([players[1], players[0]])).toBe('Ann and you share the win!');
});
