import { describe, expect, test } from 'vitest';

import { pagefindFiles } from '../../integrations/pagefind-files';
import { SEARCH_WORDS } from '../../src/languages/search';
import { searchOver } from '../search-over';

async function searchOf(entries, code = 'en') {
  const files = await pagefindFiles(entries, code, SEARCH_WORDS[code]?.vocabulary);
  return searchOver((name) => files.find(({ path }) => path === name).content, code);
}

const search = await searchOf([
  { url: '/tips/#wait', title: 'Waiting', text: 'Be patient. A long wait for the 12 is usual.' },
  { url: '/faq/#long', title: 'How long is a game?', text: 'Half an hour. It varies.' },
  { url: '/print/', title: 'Worksheets', text: 'Sums to print.', asked: ['homework'] },
  { url: '/teach/plan/#ties', title: 'Level scores', text: 'Players who tie throw again.' },
  { url: '/rules/#ties', title: 'Level scores', text: 'Players who tie throw again.' },
]);
const first = async (query) => (await search(query)).hits[0]?.url;

test.each([
  ['only some of its words', 'could my aunt print these in Welsh', '/print/'],
  ['another form of a word', 'waited', '/tips/#wait'],
  ['a word that means the same', 'rolling', '/rules/#ties'],
  ['a number in words', 'twelve', '/tips/#wait'],
  ['an unfinished word', 'worksh', '/print/'],
  ['a missing letter', 'workshet', '/print/'],
  ['two letters swapped', 'pirnt', '/print/'],
  ['a wrong letter', 'pationt', '/tips/#wait'],
  ['two slips in a long word', 'werkshets', '/print/'],
  ['a pair of words', 'how long', '/faq/#long'],
  ['another way of asking', 'HOMEWORK!', '/print/'],
  ['a ruling before a lesson’s mention', 'tie', '/rules/#ties'],
])('finds by %s', async (_, query, url) => {
  expect(await first(query)).toBe(url);
});

test.each([
  '',
  'is it a',
  'banana 12',
  '1',
  'hint',
  'hourglass',
  '"',
  'constructor',
  '.*',
  'x'.repeat(100_000),
])('finds nothing for query %#', async (query) => expect((await search(query)).hits).toEqual([]));

test('an excerpt starts at the sentence that fits, and marks the words asked for', async () => {
  const { hits } = await search('twelve');
  expect(hits[0].excerpt).toEqual(['A long wait for the ', '12', ' is usual.']);
});

test.each([
  ['es', 'Los jugadores tiraron después', ['jugador', 'tirar', 'DESPUES', 'lanzamiento'], 'los'],
  ['fr', 'L’élève lançait les dés', ['eleve', 'élèves', "d'élèves", 'dé', 'jeter'], 'des'],
  ['pl', 'Rzucamy żółtą kostką ze stołu', ['kostek', 'zolte', 'stół', 'stol', 'rzutów'], 'ze'],
  ['pt', 'Os jogadores começam as lições', ['jogador', 'comecar', 'licao'], 'os'],
  [
    'ar',
    'يَرمي اللاعبون النـرد على الأرض في الساعة 12',
    ['نرد', 'بالنَّرْدين', 'لاعب', 'ارض', 'ساعه', '١٢', '۱۲'],
    'في',
  ],
])('in %s, “%s” is found by other forms of its words', async (code, text, queries, filler) => {
  const translated = await searchOf(
    [
      { url: '/', title: '1', text },
      { url: '/other/', title: '2', text: '3' },
    ],
    code,
  );
  for (const query of queries) expect((await translated(query)).hits, query).toHaveLength(1);
  expect((await translated(filler)).hits).toEqual([]);
});

test('a long Arabic excerpt is cut at a word, and marks one with its vowels whole', async () => {
  const text = `يَرمي ${'اللاعب النرد '.repeat(20)}`;
  const entries = [
    { url: '/', title: '1', text },
    { url: '/other/', title: '2', text: '3' },
  ];
  const { hits } = await (await searchOf(entries, 'ar'))('رمية');
  expect(hits[0].excerpt).toEqual(['', 'يَرمي', expect.stringMatching(/^.{140,}(النرد|اللاعب)…$/)]);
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
  ])('“%s” is for the referee, with no rules of its own', async (query, need, dice) => {
    expect((await search(query)).throw).toEqual({ need, dice });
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
  ])('“%s” is not', async (query) => expect((await search(query)).throw).toBeUndefined());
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
])('“%s” gives the planner %o', async (query, plan) => {
  expect((await search(query)).plan).toEqual(plan);
});
