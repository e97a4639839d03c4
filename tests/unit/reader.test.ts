import { describe, expect, test } from 'vitest';
import {
  describeLeftOut,
  poolTotals,
  proposeLayouts,
  readFileText,
  readLayout,
} from '@lib/class-results';
import { TOTALS } from '@lib/rules';
import sheets from '../fixtures/class-sheets.json';

const COUNTS = [1, 2, 4, 3, 5, 7, 4, 5, 2, 0, 1];
const MORE = [2, 2, 3, 4, 6, 5, 5, 4, 3, 1, 1];
const BOTH = COUNTS.map((count, i) => count + MORE[i]);
const SHARES = BOTH.map((count) => `${(count / 0.7).toFixed(1)}%`);
const THROWS = [7, 5, 9, 6, 7, 11, 4, 8];
const tally = (throws) => TOTALS.map((total) => throws.filter((each) => each === total).length);
const down = (line) => TOTALS.map((total, i) => line(total, COUNTS[i], MORE[i])).join('\n');
const each = (line) => THROWS.map((total, i) => line(total, i + 1)).join('\n');
const marks = (count) => '|'.repeat(count);

/** Every way offered, each with its pooled counts or its waits. */
function ways(text, pool) {
  return proposeLayouts(text, pool).map((layout) => {
    const { results, problems } = readLayout(layout, pool);
    const values = pool === 'totals' ? poolTotals(results) : results.map(({ values }) => values[0]);
    const names = results.map(({ name }) => name);
    return { label: layout.label, values, names, problems: [...problems.values()] };
  });
}
const expectOnly = (text, pool, values) =>
  expect(ways(text, pool)).toMatchObject([{ values, problems: [] }]);

test.each(sheets)('$about', ({ text, pool, counts, waits, names, mayAsk, namesLine }) => {
  const offered = ways(text, pool === 'waits' ? 12 : pool);
  if (!mayAsk) expect(offered).toHaveLength(1);
  expect(offered[0]).toMatchObject({
    values: counts ?? waits,
    problems: namesLine ? [expect.stringMatching(`^Line ${namesLine}: .*impossible`)] : [],
    ...(names && { names }),
  });
});

test.each([
  '12, 7, 30',
  '12 7;30',
  '12\r\n\r\n7\r\n30\r\n',
  '12,0\n7,0\n30,0',
  '12\t7\t30',
  'Class 7 results\nWait\n12.0\n7\n30',
  'Name;Wait\nAnn;12,0\n;\nBo;7\nCy;30\nMean;16,3',
  'Ann Lee 12\nBo 7\nCy 30',
  'Waits for a 12\nAnn - 12 throws\nBo - 7 throws\nCy - 30 throws',
  '1. Ann 12\n2. Bo 7\n3. Cy 30',
  'Owls 12, Hares 7, Otters 30',
  'Our waits: 12, 7, 30',
  'Pair 1: 12\nPair 2: 7\nPair 3: 30',
  'Pair 1 12\nPair 2 7\nPair 3 30',
  'Pair\tThrows\n1\t12\n2\t7\n3\t30',
  '1\t12\n2\t7\n3\t30',
  '12,Ann\n7,Bo\n30,Cy',
  '"Lee, Ann",12\nBo,7\nCy,30',
  '"Name","Wait"\n"Ann","１２"\n"Bo","7"\n"Cy","30"',
  'Wait,Frequency\n12,1\n9,0\n7,1\n30,1',
  'Number of throws,Tally,Number of pairs\n12,|,1\n9,,0\n7,|,1\n30,|,1\nTotal,,3',
  'Wait,12,9,7,30\nFrequency,1,0,1,1',
  'Pair,Owls,Hares,Otters\nWait,12,7,30',
  'Pair,1,2,3\nThrows,12,7,30',
  'Pair,Go 1,Go 2,Average\nOwls,12,7,9.5\nHares,30,,30',
  'Pair,Wait 1,Wait 2,Total\nOwls,12,7,19\nHares,30,,30',
  'Name,Age,Guess,Number of rolls\nAnn,11,20,12\nBo,12,6,7\nCy,12,36,30',
  'Pair,Wait for 7,Wait for 12\nOwls,3,12\nHares,5,7\nOtters,9,30',
  'Pair,Tally,Total\nOwls,|||| |||| ||||,12\nHares,|||| |||,7\nOtters,,30',
  'Pair,Wait,,,\nOwls,12,,Mean,16.3\nHares,7,,Median,12\nOtters,30,,,',
  'Pair,Wait\nMean Machines,12\nAll Stars,7\nMax,30',
  'Pair,Wait\nOwls,12\nHares,7\nBats,\nOtters,30\nMin,7\nMax,30\n,\nSaved on 3 March,',
  'Pair,Wait\nOwls,12\nHares,7\nOtters,30\n,49',
  'Class,7B\nThrows per minute,20\n\nPair,Wait\nOwls,12\nHares,7\n\nPair,Wait\nOtters,30',
  'Timestamp,Your name,How many throws did it take?\n12/03/2026 10:15:02,Ann,12\n12/03/2026 10:16:40,Bo,7\n12/03/2026 10:17:11,Cy,30',
  '| Pair | Wait |\n|---|---|\n| Owls | 12 |\n| Hares | 7 |\n| Otters | 30 |',
  'Wait,Tally of throws,Throws\n1,,12\n2,|||||||,7\n3,,30',
  'Pair,Throws\nOwls,12\nHares,7\nOtters,30\n,16',
  'Pair,Throws\nOwls,12\nHares,7\nOtters,30\nBest (Hares),7\nStd dev,12.1',
  'Name,Waiting for,Time taken,Throws\nAnn,12,100,12\nBo,12,60,7\nCy,12,300,30',
  'Owls\tHares\tOtters\tMean\n12\t7\t30\t16',
  'Ann,12\nDev,7\nCy,30',
  '12 , 7 and 30.',
  'Ann/Bo 12, Cy/Di 7, Ed/Flo 30',
  'G1-12  G2-7  G3-30',
  '1st go 12, 2nd go 7, 3rd go 30',
  'Ann took 12 goes\nBo got a 12 after 7 throws\nCy needed 30!',
  '[11:03] Ann: 12\n[11:04] Bo: we got 7\n[11:05] Cy: 30 miss',
  'Ann & Bo - 12\nCy & Di, 7\nEd & Flo: 30',
  'Throws to get a 12\n- Owls 12\n- Hares 7\n- Otters 30',
  '12\n7\n30\n\n16.333333',
  'Team,Owls,Hares,Otters\nPrediction,10,20,36\nResult,12,7,30',
  'Pair,1st go,2nd go,Best\nOwls,12,7,7\nHares,30,,30',
  'Pair,Throws,,Pair,Throws\nOwls,12,,Hares,7\nOtters,30,,,',
  'Pair\tWaits\nOwls\t12, 7\nHares\t30',
  'Red team 12\nBlue table 7\nRock n Roll 30',
  'Gruppe;Würfe\nEulen;12\nHasen;7\nOtter;30',
  'Ann,12 throws\nBo,7 goes\nCy,30',
  'Name Guess Wait\nAnn 20 12\nBo 6 7\nCy 36 30',
  'Results of lesson 3\nAnn 12\nBo 7\nCy 30',
  '\uFEFFsep=;\r\nName;Wait\r\nAnn;12\r\nBo;7\r\nCy;30\r\n',
  'Ann\u00a012\nBo\u00a07\nCy\u00a030',
  'Owls,12,,Longest,30\nHares,7,,Shortest,7\nOtters,30,,,',
  'Red group\nPair,Wait\nOwls,12\nBlue group\nPair,Wait\nHares,7\nOtters,30',
  'Owls,12,7,9.5\nHares,30,,30',
  'Pair,Wait,Frequency\nOwls,12,\nHares,7,\nOtters,30,',
  'Pair,Count\nOwls,12\nHares,7\nOtters,30',
  'Pair,Throws\n4,12\n9,7\n2,30',
  'Pair\n12\n7\n30',
  'Throws to get 12\n12\n7\n30',
  'Throws to get 6 and 6,Pair\n12,Owls\n7,Hares\n30,Otters',
  '8B - throws to get 12\n12 7\n30',
  'Year 7 set 2\n\n12\n7\n30',
  '12\n7\n30\n\n2 pairs did not finish',
  'Rolls until 12\nAnn - 12\nBo - 7\nCy - 30',
  '3 tries each\nP1 12 / 7 / 30',
  'Two dice 12.11.25\nAnn 12\nBo 7\nCy 30',
  'Team,1st go,2nd go,Total,Avg\nA,12,7,19,10\nB,30,,30,30',
  'Here are ours: 12\n7\n30',
  'Pair,Throws needed,,\nOwls,12,7,30',
])('waits from %j', (text) => expectOnly(text, 12, [12, 7, 30]));

test.each([
  COUNTS.join(' '),
  COUNTS.join('\n'),
  `Frequency\n${COUNTS.join('\n')}`,
  `Foxes ${COUNTS.join(' ')}`,
  `Foxes: ${COUNTS.join(', ')}`,
  `Foxes ${COUNTS.join(', ')}`,
  `Pair 1 ${COUNTS.join(' ')}`,
  `Foxes,${COUNTS},,,\n,,,,,,,,,,,,,,`,
  `Foxes,${COUNTS},34`,
  `Pair ${TOTALS.join(' ')}\nFoxes ${COUNTS.join(' ')}`,
  `Our dice\nName,${TOTALS},Total\nFoxes,${COUNTS},34\nOwls,,,,,,,,,,,,0`,
  `Name,,${TOTALS.slice(1)}\nFoxes,${COUNTS}`,
  `Pair,Total of the two dice\n,${TOTALS}\nFoxes,${COUNTS}`,
  `Pair,${TOTALS.map((total) => `Total ${total}`)}\nFoxes,${COUNTS}`,
  `Name,n/a,${TOTALS.slice(1)}\nFoxes,${COUNTS}`,
  `Name,${TOTALS.map((total) => (total === 7 ? 'seven' : total))}\nFoxes,${COUNTS}`,
  `Name,${TOTALS.slice(0, -1)},#REF!\nFoxes,${COUNTS}`,
  `Counts for 2 to 12\nPair 1: ${COUNTS.join(', ')} (34 throws)`,
  `Number,Times rolled\n1,0\n${down((total, count) => [total, count])}`,
  `Row Labels,Count of Score\n${down((total, count) => [total, count])}\nGrand Total,34`,
  `Foxes - ${down((total, count) => `${total}:${count}`).replaceAll('\n', ' ')}`,
  down((total, count) => `${total} (${count})`).replaceAll('\n', ' '),
  down((total, count) => `${total} -${count}`),
  down((total, count) => `• ${total} came up ${['none', 'once', 'twice'][count] ?? count}`),
  `Score    How many\n${down((total, count) => `${total}     ${count}`)}\nTotal    34`,
  down((total, count) => `total ${total} - ${count} times`),
  `Two dice 12.11.25\n${down((total, count) => `• Total ${total}: ${count}`)}\n34 throws in all`,
  `Foxes: ${COUNTS}`,
  `Score,${TOTALS}\nActual,${COUNTS}\nPredicted,${MORE}`,
  `Score,${TOTALS}\nOur guess,${MORE}\nFoxes,${COUNTS}\nRunning total,${BOTH}`,
  `Total,${[...TOTALS].reverse()}\nFoxes,${[...COUNTS].reverse()}`,
  down((total, count) => [total, count])
    .split('\n')
    .reverse()
    .join('\n'),
  `1,0\n${down((total, count) => [total, count])}`,
  `Frequency\n${COUNTS.join('\n')}\nTotal 34`,
  `Score,1,${TOTALS}\nFoxes,0,${COUNTS}`,
  `Total,${TOTALS}\nTally,${COUNTS.map(marks)}\nFrequency,${COUNTS}\nExpected,${MORE}`,
  `Total,Count\n${down((total, count) => [total, count])}\nTotal,34`,
  `Total,Count\n1,0\n${down((total, count) => [total, count || ''])}\n,34`,
  `Total Frequency\n${down((total, count) => `${total} ${count}`)}`,
  `Summe;Anzahl\n${down((total, count) => `${total};${count}`)}\nGesamt;34`,
  `Total,Tally,Frequency\n${down((total, count) => [total, marks(count), ''])}`,
  `Sum\tTally\tFrequency\tRelative frequency\tExpected\n${down((total, count, more) => `${total}\t${'I'.repeat(count)}\t${count}\t0.1\t${more}`)}`,
  `Score,Number of times thrown,Score × frequency\n${down((total, count) => [total, count, total * count])}`,
  `Pair,Total,Count\n${down((total, count) => ['Foxes', total, count])}`,
  'Total,Frequency,,Total,Frequency\n2,1,,8,4\n3,2,,9,5\n4,4,,10,2\n5,3,,11,0\n6,5,,12,1\n7,7,,,',
  `Frequency,Total\n${down((total, count) => [count, total])}`,
  `Roll,Frequency\n${down((total, count) => [total, count])}`,
  `Total,No.\n${down((total, count) => [total, count])}`,
  `Number,Tally,Total\n${down((total, count) => [total, '', count])}`,
  down((total, count) => [total, count, count / 34]),
  down((total, count) => `Total of ${total},${count}`),
  down((total, count) => `${total} x${count}`),
  down((total, count) => `${total}: ${count}`).replaceAll('\n', ', '),
  down((total, count) => `${total}: ${count}`),
  down((total, count) => `${total} ${marks(count)}`),
  down((total, count) => `${total} ${[...'l'.repeat(count)].join(' ')}`),
  down((total, count) => `${total} ${marks(count)} ${count}`),
  down((total, count) => `${total} - ${count} times`),
  TOTALS.flatMap((total, i) => Array(COUNTS[i]).fill(total)).join('\n'),
])('one tally from %j', (text) => expectOnly(text, 'totals', COUNTS));

test.each([
  `Foxes,${COUNTS},34\nOwls,${MORE},36`,
  `Foxes,${COUNTS}\nOwls,${MORE}\nYear 8,${BOTH}`,
  `Pair,${TOTALS}\nClass total,${BOTH}\nFoxes,${COUNTS}\nOwls,${MORE}`,
  `Pair,${TOTALS}\nThe lot,${BOTH}\nFoxes,${COUNTS}\nOwls,${MORE}`,
  `Pair,${TOTALS}\nFoxes,${COUNTS}\nTally,${MORE}`,
  `Pair,${TOTALS}\nFoxes,${MORE}\nMax and Mia,${COUNTS}`,
  `Pair,${TOTALS}\nFoxes,${MORE}\nMax,${COUNTS}`,
  `Pair,${TOTALS}\nFoxes,${COUNTS}\nOwls,${MORE}\nMax,${COUNTS.map((n, i) => Math.max(n, MORE[i]))}`,
  `Pair,${TOTALS}\nFoxes,${COUNTS}\nOwls,${MORE}\nTotal,${BOTH}\n%,${SHARES}`,
  `Foxes,${COUNTS}\nOwls,${MORE}\nTotal,${BOTH}\n%,${SHARES}`,
  `Foxes,${COUNTS},34\nOwls,${MORE},36\nTotal,${BOTH},70\n,${SHARES},100`,
  `Pair,n/a,??,${TOTALS.slice(2)},Total\nFoxes,${COUNTS},34\nOwls,${MORE},36`,
  `Score,1,2\n${down((...cells) => cells)}`,
  `Table,Pair,${TOTALS}\n1,1,${COUNTS}\n1,2,${MORE}`,
  `Pair,${TOTALS}\nFoxes,${COUNTS}\n\nPair,${TOTALS}\nOwls,${MORE}`,
  `Total,Foxes,Owls\n${down((...cells) => cells)}\nThrows,34,36`,
  `Total,Red,Blue,Class\n${down((total, one, other) => [total, one, other, one + other])}`,
  `,Pair 1,Pair 2,Total\n${down((total, one, other) => [total, one, other, one + other])}`,
  `Foxes\nTotal,Count\n${down((total, one) => [total, one])}\n\nOwls\nTotal,Count\n${down((total, _, other) => [total, other])}`,
  down((...cells) => cells.join('\t')),
  down((total, one, other) => `${total}) ${one}, ${other}`),
  `Foxes,Owls\n${down((_, ...cells) => cells)}`,
  `Our dice,\n\nFoxes,Owls\n${down((_, ...cells) => cells)}\n34,36`,
  `Pair,${TOTALS}\nThe Guessers,${COUNTS}\nEstimators,${MORE}`,
  `${down((total, one) => ['Foxes', total, one])}\n${down((total, _, other) => ['Owls', total, other])}`,
])('two tallies from %j', (text) => expectOnly(text, 'totals', BOTH));

test('a last row that adds up two columns is left out, whatever it is called', () =>
  expectOnly(
    'Pair,Go 1,Go 2,Best\nA,9,5,5\nB,2,8,2\nC,4,7,4\nAdded up,15,20,',
    12,
    [9, 5, 2, 8, 4, 7],
  ));

test.each([
  THROWS.join(', '),
  '7 5 9\n6 7\n11 4 8',
  '7,5,9,6\n7,11,4,8',
  'Foxes,7,5,9,6\nOwls,7,11,4,8',
  'Foxes\t7, 5, 9, 6\nOwls\t7, 11, 4, 8',
  'Foxes,Owls\n7,5\n7,11\n9,4\n6,8',
  'Pair,Throw 1,Throw 2,Throw 3,Throw 4\n1,7,5,9,6\n2,7,11,4,8',
  `Throw,1,2,3,4,5,6,7,8\nTotal,${THROWS}`,
  'Table 1 - 7,5,9,6\nTable 2 - 7,11,4,8',
  'Foxes\n7-5-9-6\n\nOwls\n7-11-4-8',
  'Name,Your totals\nFoxes,"7, 5, 9, 6"\nOwls,"7, 11, 4, 8"',
  'Throw,Total,Throw,Total\n1,7,5,7\n2,5,6,11\n3,9,7,4\n4,6,8,8',
  each((total) => `${total >> 1}+${total - (total >> 1)}=${total}`),
  each((total) => `${total >> 1} + ${total - (total >> 1)}`).replaceAll('\n', ', '),
  `Roll\n${THROWS.join('\n')}`,
  '(3,4) (1,4) (4,5)\n(2,4), (1,6), (5,6)\n(2,2)\n(4, 4)',
  `Pair\tDice\n${each((total) => `Foxes\t(${total >> 1}, ${total - (total >> 1)})`)}`,
  `Pair,Dice\n${each((total) => `Foxes,${total >> 1}+${total - (total >> 1)}`)}`,
  'Die 1,Die 2,Die 1,Die 2\n3,4,1,4\n4,5,3,3\n1,6,5,6\n2,2,,\n4,4,,',
  each((total, i) => `${i}\t${total}`),
  each((total, i) => [i, total >> 1, total - (total >> 1)]),
  each((total, i) => `Throw ${i}: ${total}`),
  each((total) => `${total >> 1}+${total - (total >> 1)}`),
  each((total) => `${total >> 1} + ${total - (total >> 1)} = ${total}`),
  each((total) => `${total >> 1} ${total - (total >> 1)}`),
  `Red,Blue,Total\n${each((total) => [total >> 1, total - (total >> 1), total])}\nMean,,7.1`,
  `Roll,Roll 1,Roll 2,Score\n${each((total, i) => [i, total >> 1, total - (total >> 1), total])}`,
  `Die 1,${THROWS.map((total) => total >> 1)}\nDie 2,${THROWS.map((total) => total - (total >> 1))}`,
  `Throw,Total\n${each((total, i) => [i, total])}\n\nTotal,Frequency\n7,2\n5,1`,
])('throws from %j', (text) => expectOnly(text, 'totals', tally(THROWS)));

test.each([
  ['Amy 20\nBo 14\nMax 14', [20, 14, 14]],
  ['Amy 20\nBo 14\nMin 20', [20, 14, 20]],
  ['Amy,20\nBo,14\nMax and Mia,20', [20, 14, 20]],
  ['Amy 20\nBo 14\nMax 20\nMin 14', [20, 14]],
  ['Amy,20\nBo,14\nMax wait,20', [20, 14]],
  ['Amy 20\nBo 14\nTally 9', [20, 14, 9]],
  ['Name,Wait\nTally,9\nAmy,20\nTally,3\nTotal,32', [9, 20, 3]],
  ['No.,Name,Wait\n1,Amy,20\n2,Tally,9\n3,Bo,14', [20, 9, 14]],
  ['Pair,Owls,Hares\nTally,|||,||\nThrows,3,2', [3, 2]],
  ['Wait 1,Wait 2,Wait 3,Wait 4\n1,30,8,12', [1, 30, 8, 12]],
  ['Wait 1,Wait 2\n1,30\n2,12', [1, 30, 2, 12]],
  ['First wait,Second wait\n1,30', [1, 30]],
  ['1,1,93\n1,2,34\n2,1,15\n2,2,70\n3,1,49\n3,2,8', [93, 34, 15, 70, 49, 8]],
  ['Wait,Throws\n1,30', [30]],
  ['1,Owls,14\n2,Hares,5', [14, 5]],
  ['1. Owls 14\n2. Hares 5', [14, 5]],
  ['Owls,14,20,Hares,52,9', [14, 20, 52, 9]],
  ['7B\n14\n9', [14, 9]],
  ['Wait no.,Wait\n1,30\n2,12', [30, 12]],
  ['Pair,Wait\nMax,30\nOwls,12', [30, 12]],
  ['Owls,12,Hares,7\nOtters,30,Bats,5', [12, 7, 30, 5]],
  ['Owls,12,7,30\nHares,3,9,44', [12, 7, 30, 3, 9, 44]],
  ['Pair,A,B,Av\nOwls,12,7,9.5\nHares,30,10,20\nBats,4,,4', [12, 7, 30, 10, 4]],
  ['Owls,Hares\n12,7\n30,5', [12, 7, 30, 5]],
  ['Pair,First wait,Second wait\nOwls,12,7\nHares,30,5', [12, 7, 30, 5]],
  ['Pair,First go,Second go\nOwls,12,7\nHares,30,5', [12, 7, 30, 5]],
  ['Pair,Try A,Try B\nOwls,12,7\nHares,30,5', [12, 7, 30, 5]],
])('%j holds the waits %j', (text, waits) => expectOnly(text, 12, waits));

describe('what cannot be used', () => {
  test.each([
    ['5\n\n0', 12, /Line 3: a wait of 0/],
    ['3O\n14\n52', 12, /Line 1: “3O” has a letter in it/],
    ['14, 52, 9, 3O', 12, /Line 1: “3O” has a letter in it/],
    ['Ann,14,20?\nBo,5,', 12, /Line 1: “20\?” is not a number/],
    ['14\t52\tlots\t9', 12, /Line 1: “lots” is not a number/],
    ['Wait 1,Wait 2\n14,Lost', 12, /Line 2: “Lost” is not a number/],
    ['7,8,x,9,5,6,7', 'totals', /Line 1: “x” is not a number/],
    ['Ann,5\nBo,absent\nCy,4', 12, /Line 2: “absent” is not a number/],
    ['5\n2.5\n1.200', 12, /Line 2: “2.5” is not a whole.*Line 3: .*thousands/],
    ['Name,Wait\nAnn,n/a\nBo,4', 12, /Line 2: “n\/a” is not a number/],
    ['"Ann\nLee",5\nBo,0', 12, /Line 3: a wait of 0/],
    ['Ann,3-4\nBo,5', 12, /Line 1: “3-4” is not a number/],
    ['Wait,Frequency\n1-10,4\n11-20,3\n30,1', 12, /Line 2: “1-10” is not a number/],
    ['Ann,>50\nBo,5', 12, /Line 1: “>50” is not a number/],
    ['Ann;12,5\nBo;5', 12, /Line 1: “12,5” is not a whole/],
    ['Ann 3O\nBo 14', 12, /Line 1: “3O” has a letter/],
    ['12,2.5,30', 12, /Line 1: “2.5” is not a whole/],
    ['12\n−3\n30', 12, /Line 2: a wait of -3/],
    ['Die 1,Die 2\n3,\n2,5', 'totals', /Line 2: the die is missing/],
    [
      `Foxes, ${COUNTS.join(', ')}\nOwls, ${MORE.slice(1).join(', ')}`,
      'totals',
      /Line 2: it has 10/,
    ],
    ['12\n-3\n30', 12, /Line 2: a wait of -3/],
    ['Ann 12 -3 30', 12, /^Line 1: a wait of -3/],
    ['Throws\n12\n-3\n30', 12, /^Line 3: a wait of -3/],
    ['Foxes 7 5 nine 6\nOwls 8 4 6 6', 'totals', /Line 1: “nine” is not/],
    ['6 -> 3\n7 -> ?\n8 -> 4\n9 -> 1\n10 -> 1', 'totals', /Line 2: “\?” is not/],
    ['7\n13', 'totals', /Line 2: a total of 13/],
    ['Total,Frequency\n6,4\n7,x\n13,2', 'totals', /Line 3: “x” is not.*Line 4: a total of 13/],
    [`Foxes ${COUNTS.join(' ')}\nOwls ${MORE.slice(1).join(' ')}`, 'totals', /Line 2: it has 10/],
    [`Foxes,${COUNTS}\nOwls,2,2,3,4,6,S,5,4,3,1,1`, 'totals', /Line 2: “S” is not/],
    [`Name,n/a,${TOTALS}\nFoxes,5,${COUNTS}`, 'totals', /^Column 2 \(“n\/a”\) holds/],
    ['Total,Our count,Class count\n6,4,70\n7,5,91', 'totals', /^Column 3 \(“Class count”\) holds/],
  ])('in %j is named, and the rest is read', (text, pool, message) => {
    const [way, ...others] = ways(text, pool);
    expect(others).toEqual([]);
    expect(way.problems.join(' ')).toMatch(message);
    expect(way.names).not.toEqual([]);
  });

  test.each([
    ['Wait for 7\n5', 12, /waits for 7, not 12/],
    ['Pair,Throws to get a 7\nOwls,5', 12, /waits for 7, not 12/],
    ['Pair,Wait\nOwls,5', 'totals', /Line 1 says that these are waits/],
    [`Pair,${TOTALS}\nFoxes,${COUNTS}`, 12, /Line 1 lists the totals/],
    ['Ann,5\n"Bo,4\nCy,3', 12, /Line 2: a quotation mark/],
    ['Ann,5\n"Bo,4\n"Cy",3', 12, /Line 2: a quotation mark/],
    ['twelve', 12, /in digits/],
  ])('%j is refused', (text, pool, message) => expect(proposeLayouts(text, pool)).toMatch(message));

  test('a missing wait is mentioned, but holds nothing up', () => {
    const { problems, notes } = readLayout(proposeLayouts('Ann,5\nBo,\nCy,4', 12)[0], 12);
    expect([...problems, ...notes]).toEqual([expect.stringMatching('Line 2: the wait is missing')]);
  });

  test('numbers that are not counted are named', () => {
    const sheet = 'Pair,Guess,Wait,Notes\nOwls,20,14,checked\nHares,6,52,\nMean,13,33,';
    expect(describeLeftOut(proposeLayouts(sheet, 12)[0])).toEqual([
      'Not counted: Line 4 (“Mean”) and Column 2 (“Guess”).',
    ]);
    expect(describeLeftOut(proposeLayouts('12\n7\n9\nBo needed about 30', 12)[0])).toEqual([
      'Not counted: Line 4 (“Bo needed about 30”).',
    ]);
    expect(describeLeftOut(proposeLayouts('Pair,Wait\nOwls,14', 12)[0])).toEqual([]);
  });

  test('limits', async () => {
    expect(ways('5\n'.repeat(10_000), 12)[0].values).toHaveLength(10_000);
    expect(ways('5\n'.repeat(10_001), 12)[0].problems[0]).toMatch(/10,000 rows/);
    expect(ways('Wait,Frequency\n5,999999', 12)[0].problems[0]).toMatch(/10,000 rows/);
    expect(proposeLayouts('5\n'.repeat(500_000), 12)).toMatch(/10,000 rows/);
    expect(proposeLayouts('5,'.repeat(20_000), 12)).toMatch(/10,000 rows/);
    expect(ways('Total,Count\n7,600000\n7,600000', 'totals')[0].problems[0]).toMatch(/1,000,000/);
    expect((await readFileText(new Blob(['5'.repeat(2 ** 20 + 1)]))).problem).toMatch(/1 MB/);
    expect((await readFileText(new Blob(['PK\x03\x04\0']))).problem).toMatch(/save it as CSV/);
  });
});

test.each([
  ['2 3 4 3 5 7 4 5 2 2 2', 'totals', [/^Counts of 2 to 12/, 'The total of each throw']],
  ['7 8 6 9 7 13 5 8 10 7 6', 'totals', ['The total of each throw', /^Counts of 2 to 12/]],
  ['total 7 - 12 times\ntotal 10 - 3 times', 'totals', ['The total of each throw', /^Each total/]],
  ['6 4\n7 5\n8 3', 'totals', ['The total of each throw', /^Each total/]],
  ['3,4\n2,5\n6,6\n4,4', 'totals', [/two dice/, /each throw/, /^Each total/]],
  [`${COUNTS},3`, 'totals', [/position 1/, /position 2/]],
  ['Foxes\t2\t2\t4\t3\t5\t7\t4\t5\t2\t2', 'totals', [/2 to 11/, /3 to 12/, /each throw/]],
  ['Ann,5,8\nBo,4,9', 12, ['They are all waits', 'Column 2 only', 'Column 3 only']],
  ['Name,Wait,Wait\nAnn,5,50\nBo,6,60', 12, [/all/, /Column 2/, /^Column 3 .*Wait.* only$/]],
  ['12,2\n30,1', 12, [/all/, /Column 1/, /Column 2/, /^Each wait/]],
  ['4 throws: 1 pair\n9 throws: 2 pairs', 12, [/all/, /Column 2/, /Column 3/, /^Each wait/]],
  ['Wait,Count\n5,2\n9,1', 12, [/^Each wait/, 'One wait on each line']],
  ['Ann,1,5\nBo,2,1\nCy,2,1\nDi,3,4', 6, ['Every number is a wait', 'Leave out the numbering']],
  ['Ann,14\nBo,52\nCy,9\nThe lot,75', 12, [/sums them up/, /a result too/]],
  ['14\n52\n9\n75', 12, [/sums them up/, /a result too/]],
])('%j is asked about', (text, pool, labels) => {
  const offered = ways(text, pool).map(({ label }) => label);
  expect(offered).toEqual(labels.map((label) => expect.stringMatching(label)));
});

test.each([
  ['Ann\u202e Lee,5\n"Bo" Lee,7', 12, ['Ann Lee', '"Bo" Lee']],
  ['Table\tPair\tWait\n1\t2\t14', 12, ['Table 1 Pair 2']],
  ['Pair,Wait,,Pair,Wait\nOwls,14,,Hares,52', 12, ['Owls', 'Hares']],
  ['Owls 14, Hares 52', 12, ['Owls', 'Hares']],
  ['1-1,14\n1-2,52', 12, ['1-1', '1-2']],
  ['Owls,Hares\n14,52\n9,', 12, ['Owls', 'Hares', 'Owls']],
  [`Pair 1 ${COUNTS.join(' ')}\nPair 2 ${MORE.join(' ')}`, 'totals', ['Pair 1', 'Pair 2']],
  [`Total,Foxes,Owls\n${down((...cells) => cells)}`, 'totals', ['Foxes', 'Owls']],
])('names from %j', (text, pool, names) => expect(ways(text, pool)[0].names).toEqual(names));

test('throws with a flag beside each are no frequency table', () => {
  const throws = [...THROWS, ...THROWS, ...THROWS];
  const lines = throws.map((total) => [total, Number(total === 6)]);
  expectOnly(`Total,Double?\n${lines.join('\n')}`, 'totals', tally(throws));
});

test('eleven numbered pairs beside the totals are not the totals', () => {
  const pairs = TOTALS.map((total) => total - 1);
  const sheet = `Total,${pairs}\n${down((total, count) => [total, ...pairs.map(() => count)])}`;
  expectOnly(
    sheet,
    'totals',
    COUNTS.map((count) => count * 11),
  );
});

test('sorted throws are no heading', () => {
  const throws = [2, 3, 4, 5, 5, 6, 7, 7, 8, 9, 10, 11];
  expectOnly(`Foxes,${throws}\nOwls,${THROWS}`, 'totals', tally([...throws, ...THROWS]));
});

test('an untidy numbering is not asked about when waits so short are unheard of', () =>
  expectOnly('1,50\n2,14\n2,31\n3,9', 12, [50, 14, 31, 9]));

test.each(['1e999', '1e99', '9'.repeat(400)])('an enormous number is named: %#', (huge) => {
  expect(ways(`8;${huge};9`, 'totals')[0].problems).toEqual([expect.stringMatching(/^Line 1: /)]);
});

test('a changed role is followed', () => {
  const [layout] = proposeLayouts('Pair,Wait,Guess\nOwls,14,20\nMean,14,6', 12);
  const changed = { rows: ['heading', 'result', 'result'], columns: ['name', 'unused', 'wait'] };
  expect(readLayout({ ...layout, ...changed }, 12).results).toEqual([
    { name: 'Owls', values: [20] },
    { name: 'Mean', values: [6] },
  ]);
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
