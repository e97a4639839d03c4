import { describe, expect, test } from 'vitest';
import { CENTENNIAL_RULES, DOUBLE_STEP_RULES, STANDARD_RULES } from '@lib/rules';
import { createSearch } from '@lib/search';

const search = createSearch([
  { url: '/tips/#wait', title: 'Waiting', text: 'Be patient. A long wait for the 12 is usual.' },
  { url: '/faq/#long', title: 'How long is a game?', text: 'Half an hour. It varies.' },
  { url: '/print/', title: 'Worksheets', text: 'Sums to print.', asked: ['homework'] },
  { url: '/teach/plan/#ties', title: 'Level scores', text: 'Players who tie throw again.' },
  { url: '/rules/#ties', title: 'Level scores', text: 'Players who tie throw again.' },
]);
const first = (query) => search(query).hits[0]?.url;

test.each([
  ['only some of its words', 'could my aunt print these in Welsh', '/print/'],
  ['another form of a word', 'waited', '/tips/#wait'],
  ['a word that means the same', 'rolling', '/rules/#ties'],
  ['a number in words', 'twelve', '/tips/#wait'],
  ['an unfinished word', 'worksh', '/print/'],
  ['a missing letter', 'workshet', '/print/'],
  ['two letters swapped', 'pirnt', '/print/'],
  ['a pair of words', 'how long', '/faq/#long'],
  ['another way of asking', 'HOMEWORK!', '/print/'],
  ['a ruling before a lesson’s mention', 'tie', '/rules/#ties'],
])('finds by %s', (_, query, url) => {
  expect(first(query)).toBe(url);
});

test.each(['', 'is it a', 'banana 12', 'hint', 'constructor', '.*', 'x'.repeat(100_000)])(
  'finds nothing for query %#',
  (query) => expect(search(query).hits).toEqual([]),
);

test('an excerpt starts at the sentence that fits, and marks the words asked for', () => {
  expect(search('twelve').hits[0].excerpt).toEqual(['A long wait for the ', '12', ' is usual.']);
});

describe('a question about a throw', () => {
  test.each([
    ['I need 4 and threw 4 and 1: do I get 5 too?', 4, [4, 1]],
    ['rolled a three and a four, needing seven', 7, [3, 4]],
    ['does 2+3 count as 5', 5, [2, 3]],
    ['she is on 8 and got double 4', 8, [4, 4]],
    ['two sixes but I need a 6', 6, [6, 6]],
    ['need 2 snake eyes', 2, [1, 1]],
    ['6-1 when you need 7?', 7, [6, 1]],
    ['is 5 and 6 an 11', 11, [5, 6]],
    ['can I cross off 3 with a 1 and a 2', 3, [1, 2]],
    ['2 players, I need 5, dice show 5, 6', 5, [5, 6]],
    ['need 4, threw 4 and 1. 5 too?', 4, [4, 1]],
    ['need 3 threw 34', 3, [3, 4]],
    ['I got a 2 and a 5 and I want 7', 7, [2, 5]],
    ['need a 4, one die shows 4 and the other 5', 4, [4, 5]],
  ])('“%s” is for the referee', (query, need, dice) => {
    expect(search(query).throw).toEqual({ need, dice, rules: STANDARD_RULES });
  });

  test('names its rule', () => {
    expect(search('double step, need 3, threw 3 and 4').throw.rules).toBe(DOUBLE_STEP_RULES);
    expect(search('need 7, got a 1, a 2 and a 4').throw).toEqual({
      need: 7,
      dice: [1, 2, 4],
      rules: CENTENNIAL_RULES,
    });
  });

  test.each([
    'what if I threw two sixes',
    '4 players 10 minutes',
    'need 13 threw 6 and 6',
    'need 9 threw 7 and 2',
    'lesson for ages 4 to 6',
    'do I need 2 dice for 3 or 4 players',
  ])('“%s” is not', (query) => expect(search(query).throw).toBeUndefined());
});

test.each([
  ['4 players 10 minutes', { players: 4, minutes: 10 }],
  ['half an hour and three of us', { players: 3, minutes: 30 }],
  ['2 kids, 5mins', { players: 2, minutes: 5 }],
  ['30 children 10 minutes', undefined],
  ['4 players', undefined],
])('“%s” gives the planner %o', (query, plan) => {
  expect(search(query).plan).toEqual(plan);
});
