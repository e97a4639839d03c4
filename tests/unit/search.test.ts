import { describe, expect, test } from 'vitest';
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
    ['I need 3 and threw 3 and 4. Is the 4 crossed off as well?', 3, [3, 4]],
    ['We dont play the double step. I need 3 and threw 3-4', 3, [3, 4]],
    ['I already have 2. I need a 3 and I rolled a 1 and a 2', 3, [1, 2]],
    ['rolled a three and a four, needing seven', 7, [3, 4]],
    ['my son needs an 8 and threw a double 4', 8, [4, 4]],
    ['threw two sixes but I need a 6', 6, [6, 6]],
  ])('“%s” is for the referee, with no rules of its own', (query, need, dice) => {
    expect(search(query).throw).toEqual({ need, dice });
  });

  test.each([
    'I already have 2 and threw 3 and 4',
    'she is on 8 and threw 4 and 4',
    'I need 4 and have got 2 and 3',
    'I dont need 3 and threw 3 and 4',
    'I need 3 or 4 and threw 3 and 4',
    'threw 3 and 4 and need 2 more',
    'need 7, threw a 1, a 2 and a 4',
    'need 9 threw 4 and 4 and 1',
    'need 12 threw three fours',
    'need 4, threw 4 and 1. 5 too?',
    'need 6, threw 2 3 times',
    'what if I threw two sixes',
    'need 13 threw 6 and 6',
    'need 9 threw 7 and 2',
    'do I need 2 dice for 3 or 4 players',
  ])('“%s” is not', (query) => expect(search(query).throw).toBeUndefined());
});

test.each([
  ['4 players 10 minutes', { players: 4, minutes: 10 }],
  ['half an hour and three of us', { players: 3, minutes: 30 }],
  ['What can we play with 2 people in 5mins?', { players: 2, minutes: 5 }],
  ['2 adults and 2 children, 10 minutes', undefined],
  ['me and 2 kids, 10 minutes', undefined],
  ['2 players and the computer, 10 minutes', undefined],
  ['3 or 4 players, 10 minutes', undefined],
  ['4 players, an hour and 10 minutes', undefined],
  ['4 players, 2.5 minutes', undefined],
  ['4 players, 5 minutes each', undefined],
  ['30 players 10 minutes', undefined],
  ['4 players', undefined],
])('“%s” gives the planner %o', (query, plan) => {
  expect(search(query).plan).toEqual(plan);
});
