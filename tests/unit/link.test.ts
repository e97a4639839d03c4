import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rulesFromLink, rulesToLink } from '@lib/game-link';
import { GAME_LINK } from '@lib/game';
import { readBasePath } from '../../integrations/environment';
import { anyRules, SEEDED } from './arbitraries';

test('any rule set survives a link', () => {
  fc.assert(
    fc.property(anyRules, (rules) => {
      const { values, problems } = GAME_LINK.read(GAME_LINK.query(rulesToLink(rules)));
      expect(problems).toEqual([]);
      expect(rulesFromLink(values)).toEqual({ ...rules });
    }),
    SEEDED,
  );
});

test('throws are pairs of digits, and other people’s settings are left alone', () => {
  expect(GAME_LINK.read('?throws=12,%2066,&utm_source=x')).toEqual({
    values: {
      throws: [
        [1, 2],
        [6, 6],
      ],
    },
    problems: [],
  });
  expect(
    GAME_LINK.href('/play/#top', {
      throws: [
        [1, 2],
        [6, 6],
      ],
    }),
  ).toBe('/play/?throws=12,66#top');
});

test.each([
  ['goal', '3'],
  ['goal', '13'],
  ['goal', '1e1'],
  ['rounds', '201'],
  ['seed', '9'.repeat(400)],
  ['turn', 'constructor'],
  ['double', ''],
  ['throws', '17'],
  ['throws', Array(501).fill('11').join()],
  ['throws', Array(1e5).fill('11').join()],
])('a bad %s is dropped with a reason (%#)', (key, text) => {
  const { values, problems } = GAME_LINK.read(`?${key}=${text}`);
  expect(values).toEqual({});
  expect(problems).toEqual([expect.stringContaining(`“${key}” setting was ignored: it must be`)]);
});

test('the base path may be typed with or without its slashes', () => {
  expect(['', '/', 'maths/clock', '/maths/clock/'].map((path) => readBasePath(path))).toEqual([
    '/',
    '/',
    '/maths/clock/',
    '/maths/clock/',
  ]);
  expect(() => readBasePath('https://example.org/')).toThrow(/plain path/);
});
