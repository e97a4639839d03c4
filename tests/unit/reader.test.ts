import { describe, expect, test } from 'vitest';
import { blankSheet, resultsReader, resultsToCsv } from '@lib/dice-results';
import { TOTALS } from '@lib/rules';
import sheets from '../fixtures/class-sheets.json';
import typed from '../fixtures/typed-sheets.json';
import { pooled, pressesTo, readResults } from './sheets';

const COUNTS = [1, 2, 4, 3, 5, 7, 4, 5, 2, 0, 1];
const MORE = [2, 2, 3, 4, 6, 5, 5, 4, 3, 1, 1];

test.each(sheets)('$about', ({ text, pool: kind, counts, waits, names, plain, namesLine }) => {
  const pool = kind === 'waits' ? 12 : kind;
  const isRight = (reading) => String(pooled(reading, pool)) === String(counts ?? waits);
  const first = readResults(text, pool);
  expect(!!first.question || isRight(first)).toBe(true);
  // Three at most, so that "Add these results" is the fourth.
  expect(pressesTo(resultsReader(pool), text, isRight)).toBeLessThanOrEqual(plain ? 0 : 3);
  if (names) expect(first.items.map(({ name }) => name)).toEqual(names);
  if (namesLine)
    expect(first.doubts[0].text).toMatch(new RegExp(`^Line ${namesLine}: .*impossible`));
});

// Those with values are read as such. The rest are asked about.
test.each(typed)('$text', ({ text, pool, values }) => {
  const reading = readResults(text, pool);
  expect(reading.question ? undefined : pooled(reading, pool)).toEqual(values);
});

test.each([
  ['12\r\n\r\n7\r\n30\r\n'],
  ['Year 7\nOwls 12\n\nHares 7\nOtters 30'],
  ['Waits for a 12\n\nNAME\tWAIT\nOwls\t12\nHares\t7\nOtters\t30\n'],
  ['Our results\n\nname;wait\nOwls;12,0\nHares;7,0\nOtters;30,0'],
  ['Name|Wait\nOwls|12\nHares|7\nOtters|30'],
  ['علي ١٢\nسارة ۷\nनील ३०'],
  ['Owls,12\nBats,absent\nHares,7\nVoles,\nOtters,30\nMoles,didn’t finish'],
  ['Probability lesson 12 March 2027\n\nName,Wait\nOwls,12\nHares,7\nOtters,30'],
  ['Owls 12\nBats away\nHares 7\nOtters 30'],
])('%j is plain', (text) => {
  const reading = readResults(text, 12);
  expect([reading.question, pooled(reading, 12)]).toEqual([undefined, [12, 7, 30]]);
});

describe('a doubt names its cause', () => {
  test.each([
    ['5\n\n0', 12, /Line 3: a wait of 0/],
    ['3O\n14\n52', 12, /Line 1: “3O” is not a number/],
    ['Ann 3O\nBo 14', 12, /Line 1 .* could not be placed/],
    ['Ann 14\nBo twelve\nCy 9', 12, /Line 2 .* could not be placed/],
    ['5\n2.5\n1.200', 12, /Line 2: “2.5” is not a whole.*Line 3: .*thousands/],
    ['Ann,>50\nBo,5', 12, /Line 1: “>50” is not a number/],
    ['Wait\n1e999\n5\n7', 12, /Line 2: /],
    ['Group\tCount\n1-10\t5\n11-20\t3', 12, /range/],
    ['Waits for a 7\n5\n9', 12, /waits for 7/],
    ['Name,Waiting for,Throws\nAnn,12,14\nBo,7,5', 12, /Line 3 .* not a wait for 12/],
    ['Our guesses\nAnn 20\nBo 6', 12, /not results/],
    ['Ann,14\nBo,52\nCy,9\nThe lot,75', 12, /Line 4 .* adds up/],
    ['Ann,14\nBo,52\nCy,9\n\nHalfway,14', 12, /Line 5 .* after a gap/],
    ['Ann,14\nBo,52\n\nYesterday\nCy,9', 12, /Line 5 .* comes after line 4/],
    ['Ann,14\nBo,52\nTotal,66\nCy,9', 12, /Line 4 .* comes after line 3/],
    ['1\n2\n3\n4', 12, /counts up/],
    ['Ann,17\nBo,43\nCy,6\nSnitt,22', 12, /Line 4 .* mean/],
    ['Ann,17\nBo,43\nCy,6\nWow,6\nOuch,43', 12, /Line 4 .* shortest or longest/],
    ['Name,Wait,Notes\nAnn,17,\nBo,50,gave up', 12, /Line 3 .*gave up/],
    ['Total,Tally\n5,11\n6,111', 'totals', /typed in 1s/],
    [`Foxes,${COUNTS}\nOwls,${MORE}\nUs,3,4,7,7,11,13,9,9,5,1,2`, 'totals', /Line 3 .* adds up/],
    ['Ann,5\n"Bo,4\nCy,3', 12, /Line 2 has a stray quotation mark/],
    ['Die 1,Die 2\n3,\n2,5', 'totals', /Line 2: the die is missing/],
    ['Die 1,Die 2,Total\n3,4,7\n2,5,8', 'totals', /does not agree/],
    ['Total,Whole class\n6,70\n7,91', 'totals', /Column B .* is left out/],
    ['Total,Tally\n6,|||| ||', 'totals', /Line 2: /],
    ['Total,Frequency\n6,4\n7,x\n13,2', 'totals', /Line 3: “x” is not.*Line 4: a total of 13/],
    ['Total,Count\n7,600000\n7,600000', 'totals', /1,000,000/],
    [
      `Foxes ${COUNTS.join(' ')}\nOwls ${MORE.slice(1).join(' ')}`,
      'totals',
      /Line 2 .* stops short/,
    ],
    ['Foxes 7 5 9 6 7 11 4 8 6 10 7', 'totals', /eleven throws/],
    [
      `Name,${TOTALS}\nFoxes,${COUNTS}\nIn a perfect world,2,4,6,8,10,12,10,8,6,4,2`,
      'totals',
      /theory/,
    ],
  ])('in %j', (text, pool, message) => {
    const { question, doubts } = readResults(text, pool);
    expect([question, doubts.map((each) => each.text).join(' ')]).toEqual([
      'ticks',
      expect.stringMatching(message),
    ]);
  });
});

test.each([
  ['Pair,Wait\nOwls,5', 'totals'],
  ['1-10\t5\n11-20\t3', 12],
  [`Pair,${TOTALS}\nFoxes,${COUNTS}`, 12],
  ['Throw,Total\n1,7\n2,9', 12],
])('%j declares no layout that suits its pool', (text, pool) => {
  expect(readResults(text, pool).question).toBe('layout');
});

test.each([
  ['Ann\u202e Lee,5\n"Lee, Bo",7', 12, ['Ann Lee', 'Lee, Bo']],
  ['Table\tPair\tWait\n1\t2\t14', 12, ['Table 1 Pair 2']],
  ['Pair,Wait,,Pair,Wait\nOwls,14,,Hares,52', 12, ['Owls', 'Hares']],
  [`Pair 1 ${COUNTS.join(' ')}\nPair 2 ${MORE.join(' ')}`, 'totals', ['Pair 1', 'Pair 2']],
  [
    `Total,Foxes,Owls\n${TOTALS.map((total, at) => [total, COUNTS[at], MORE[at]]).join('\n')}`,
    'totals',
    ['Foxes', 'Owls'],
  ],
])('names from %j', (text, pool, names) => {
  expect(readResults(text, pool).items.map(({ name }) => name)).toEqual(names);
});

test('changed ticks are followed', () => {
  const answer = { rows: { 2: true }, columns: { 1: false, 2: true }, confirmed: true };
  expect(readResults('Pair,Wait,Guess\nOwls,14,20\nMean,14,6', 12, answer).items).toEqual([
    { name: 'Owls', values: [20] },
    { name: 'Mean', values: [6] },
  ]);
});

test('the blank sheets are plain, empty and filled in', () => {
  expect(readResults(blankSheet('totals'), 'totals')).toMatchObject({
    question: undefined,
    items: [],
  });
  expect(readResults(blankSheet(12).replace('Pair 3,', 'Pair 3,14'), 12)).toMatchObject({
    question: undefined,
    items: [{ name: 'Pair 3', values: [14] }],
  });
});

test('an export of more than 10,000 results reads back, and more than a browser holds is refused', () => {
  const results = Array.from({ length: 10_500 }, (_, at) => ({
    name: '',
    values: [1 + ((at * 37) % 90)],
  }));
  expect(readResults(resultsToCsv(12, results), 12).items).toEqual(results);
  expect(readResults('5\n'.repeat(700_000), 12)).toMatch(/200,000 rows/);
  expect(readResults('5'.repeat(20_000_001), 12)).toMatch(/20 MB/);
  expect(readResults('Wait,Frequency\n5,999999', 12).doubts[0].text).toMatch(/200,000 rows/);
});
