import { describe, expect, test } from 'vitest';
import * as results from '@lib/class-results';
import { TOTALS } from '@lib/rules';

const { poolTotals, readFileText, readResults } = results;
const COUNTS = [1, 2, 4, 3, 5, 7, 4, 5, 2, 0, 1];
const down = (between) => TOTALS.map((total, i) => total + between + COUNTS[i]).join('\n');

async function read(text, pool) {
  const { readings, question } = await readResults(text, pool);
  expect(question).toBeUndefined();
  expect(readings[0].problems).toEqual([]);
  return readings[0].results;
}

describe('reading', () => {
  test.each([
    '12, 7, 30',
    '12 7;30',
    '12\r\n\r\n7\r\n30\r\n',
    '12,0\n7,0\n30,0',
    'Class 7 results\nWait\n12.0\n7\n30',
    'Name;Wait\nAnn;12,0\n;\nBo;7\nCy;30\nMean;16,3',
    'Ann Lee 12\nBo 7\nCy 30',
    'Pair 1: 12\nPair 2: 7\nPair 3: 30',
    'Pair\tThrows\n1\t12\n2\t7\n3\t30',
    '"Lee, Ann",12\nBo,7\nCy,30',
    '"Name","Wait"\n"Ann","１２"\n"Bo","7"\n"Cy","30"',
    'Wait,Frequency\n12,1\n9,0\n7,1\n30,1',
  ])('waits from %j', async (text) => {
    expect((await read(text, 12)).flatMap(({ values }) => values)).toEqual([12, 7, 30]);
  });

  test.each([
    COUNTS.join(' '),
    `Foxes ${COUNTS.join(' ')}`,
    `Our dice\nName,${TOTALS},Total\nFoxes,${COUNTS},34`,
    `Total,Count\n${down(',')}\nTotal,34`,
    down(': '),
    TOTALS.flatMap((total, i) => Array(COUNTS[i]).fill(total)).join('\n'),
  ])('totals from %j', async (text) => {
    expect(poolTotals(await read(text, 'totals'))).toEqual(COUNTS);
  });

  test.each([
    ['5\n\n0', 12, /Line 3: a wait of 0/],
    ['Ann,5\nBo,absent\nCy,4', 12, /Line 2: “absent” is not a number/],
    ['Ann,5\nBo,\nCy,4', 12, /Line 2: the wait is missing/],
    ['5\n2.5\n1.200', 12, /Line 2: “2.5” is not a whole.*Line 3: .*thousands/],
    ['Ann,5,8\nBo,4,9', 12, /Line 1: column 2 and column 3 could each/],
    ['Wait for 7\n5', 12, /waits for 7, not 12/],
    ['Ann,5\n"Bo,4\nCy,3', 12, /Line 2: a quotation mark/],
    ['Name,Wait\nAnn,n/a\nBo,4', 12, /Line 2: “n\/a” is not a number/],
    [`Name,,${TOTALS.slice(1)}\nFoxes,${COUNTS}`, 'totals', /Line 1 looks like the headings/],
    ['7\n13', 'totals', /Line 2: a total of 13/],
    ['2 3 4 3 5 7 4 5 2 2 2', 'totals', /eleven numbers could be/],
  ])('%j is questioned', async (text, pool, message) => {
    const { refusal, question, readings } = await readResults(text, pool);
    expect(refusal ?? question ?? readings[0].problems.join(' ')).toMatch(message);
  });

  test('limits', async () => {
    expect(await read('5\n'.repeat(10_000), 12)).toHaveLength(10_000);
    expect((await readResults('5\n'.repeat(10_001), 12)).refusal).toMatch(/10,000 rows/);
    expect((await readFileText(new Blob(['5'.repeat(2 ** 20 + 1)]))).problem).toMatch(/1 MB/);
    expect((await readFileText(new Blob(['PK\x03\x04\0']))).problem).toMatch(/save it as CSV/);
  });

  test.each([
    ['\uFEFF', 'utf8'],
    ['\uFEFF', 'utf16le'],
    ['', 'utf16le'],
    ['', 'latin1'],
  ])('%j in %s', async (mark, encoding) => {
    const file = new Blob([Buffer.from(`${mark}Zoë,5`, encoding)]);
    expect(await readFileText(file)).toEqual({ text: 'Zoë,5' });
  });

  test.each([
    ['totals', COUNTS],
    [7, [9]],
  ])('an export of %s reads back, with no formula in it', async (pool, values) => {
    const rows = ['=1+1', '', 'Lee, "Ann"', '@x;=y', '3', 'Pair 4'].map((name) => ({
      name,
      values,
    }));
    const csv = results.resultsToCsv(pool, rows);
    expect(csv).not.toMatch(/^"?[=@]/m);
    expect(await read(csv, pool)).toEqual(rows);
  });
});

describe('layouts that could be mistaken for others', () => {
  const counts = [1, 2, 4, 3, 5, 7, 4, 5, 2, 2, 1];

  test('two dice on a line are asked about, and added', async () => {
    const { question, readings } = await readResults('Die 1,Die 2\n3,4\n2,5\n6,6\n4,4', 'totals');
    expect(question).toContain('two numbers on a line');
    expect(readings[0].results[0].values).toEqual([0, 0, 0, 0, 0, 2, 1, 0, 0, 0, 1]);
    expect((await readResults('7 8\n9 5\n6 6\n4 4', 'totals')).question).toContain('two numbers');
  });

  test.each([
    [`Pair 1 ${counts.join(' ')}\nPair 2 ${counts.join(' ')}`, 'Pair 1'],
    [`Pair 2 3 4 5 6 7 8 9 10 11 12\nFoxes ${counts.join(' ')}`, 'Foxes'],
    [`Foxes,${counts},36\nOwls,${counts},36`, 'Foxes'],
  ])('%j is counts', async (text, name) => {
    const { question, readings } = await readResults(text, 'totals');
    expect(question).toBeUndefined();
    expect(readings[0].results[0]).toEqual({ name, values: counts });
  });

  test('columns with the same heading can be told apart', async () => {
    const { readings } = await readResults('Name,Wait,Wait\nAnn,5,50\nBo,6,60', 12);
    expect(readings[1].label).toBe('Only “Wait” in column 3');
  });
});
