import fc from 'fast-check';
import { expect, test } from 'vitest';
import { poolTotals, resultsToCsv } from '@lib/dice-results';
import { throwAt } from '@lib/engine';
import { STANDARD_RULES, sum, tallyTotals, TOTALS } from '@lib/rules';
import { readResults } from './sheets';

const RUNS = { seed: 14, numRuns: Number(process.env.RUNS ?? 80), includeErrorInReport: true };
const NAMES = ['Owls', 'Lee, Ann', 'Zoë & Bo', 'Pair 4', '"Cy" Day', 'Mean Machines'];
const pick = (...choices) => fc.constantFrom(...choices);
const marks = (count) => '|'.repeat(count);

/** A class of pairs who each threw two fair dice. Eleven throws look most like eleven counts. */
const classes = fc
  .tuple(fc.nat(), fc.integer({ min: 2, max: 6 }), pick(10, 11, 12, 20, 36, 36, 50))
  .map(([seed, size, throws]) =>
    NAMES.slice(0, size).map((name, pair) => {
      const dice = Array.from({ length: throws }, (_, at) =>
        throwAt({ seed, script: [] }, pair * throws + at, STANDARD_RULES),
      );
      return { name, dice, counts: tallyTotals(dice, TOTALS), wait: 1 + ((seed >> pair) % 90) };
    }),
  );
const pooled = (pairs) => poolTotals(pairs.map(({ counts }) => ({ values: counts })));

const habits = fc.record({
  headed: fc.boolean(),
  numbered: fc.boolean(),
  summed: fc.boolean(),
  remarks: fc.boolean(),
  none: pick(0, '', '-'),
  sumLabel: pick('Total', 'Whole class', 'Altogether', ''),
  totalHeading: pick('Total', 'Sum', 'Score', 'Total of two dice'),
  countHeading: pick('Frequency', 'Count', 'How many times'),
  delimiter: pick(',', ';', '\t'),
  ending: pick('\n', '\r\n'),
  title: pick([], [['Dice experiment']], [['Year 8 maths, 3 March'], []]),
  indent: pick(0, 0, 1),
  padding: pick(0, 0, 2),
});

/** Each gives its heading, and then its rows. */
const TOTALS_LAYOUTS = {
  across: (pairs, { numbered, summed, none, sumLabel, remarks }) => {
    const row = (name, counts) => [
      name,
      ...counts.map((count) => count || none),
      ...(remarks ? [sum(counts)] : []),
    ];
    const rows = pairs.map(({ name, counts }, at) => row(numbered ? at + 1 : name, counts));
    return [
      ['Pair', ...TOTALS, ...(remarks ? ['Throws'] : [])],
      ...rows,
      ...(summed ? [row(sumLabel, pooled(pairs))] : []),
    ];
  },
  down: (pairs, { summed, none, totalHeading }) => [
    [totalHeading, ...pairs.map(({ name }) => name), ...(summed ? ['Class'] : [])],
    ...TOTALS.map((total, at) => [
      total,
      ...pairs.map(({ counts }) => counts[at] || none),
      ...(summed ? [pooled(pairs)[at]] : []),
    ]),
  ],
  tally: (pairs, { summed, remarks, none, sumLabel, totalHeading, countHeading }) => {
    const rows = [
      [totalHeading, 'Tally', countHeading],
      ...pooled(pairs).map((count, at) => [TOTALS[at], marks(count), count || none]),
    ];
    if (summed) rows.push([sumLabel, '', sum(pooled(pairs))]);
    return rows.map((row) => (remarks ? row : [row[0], row[2]]));
  },
  throws: (pairs, { numbered, totalHeading }) => [
    [numbered ? 'Throw' : 'Name', totalHeading],
    ...pairs.flatMap(({ name, dice }) =>
      dice.map((each, at) => [numbered ? at + 1 : name, sum(each)]),
    ),
  ],
  dice: (pairs, { numbered, summed }) =>
    [
      ['Throw', 'Die 1', 'Die 2', 'Total'],
      ...pairs.flatMap(({ dice }) => dice).map((each, at) => [at + 1, ...each, sum(each)]),
    ].map((row) => row.slice(numbered ? 0 : 1, summed ? 4 : 3)),
  inRows: (pairs) => [
    ['Throw', ...pairs[0].dice.map((_, at) => at + 1)],
    ...pairs.map(({ name, dice }) => [name, ...dice.map(sum)]),
  ],
};

function write([heading, ...rows], { headed, title, delimiter, ending, indent, padding }) {
  const cell = (value) => (/[",;]/.test(value) ? `"${value.replaceAll('"', '""')}"` : value);
  const line = (row) => [...Array(indent).fill(''), ...row.map(cell), ...Array(padding).fill('')];
  return [...title, ...(headed ? [heading] : []), ...rows]
    .map((row) => line(row).join(delimiter) + ending)
    .join('');
}

/** A title typed above two columns hides their separator, and then a quoted quote is asked about. */
const hidesQuotes = (pairs, { title }) =>
  title.length > 0 && pairs.some(({ name }) => name.includes('"'));

const layouts = pick(...Object.keys(TOTALS_LAYOUTS));

test('however totals are written, a reading that is ready to add is the right one', () => {
  const isSound = (pairs, layout, habits) => {
    const text = write(TOTALS_LAYOUTS[layout](pairs, habits), habits);
    const { question, items } = readResults(text, 'totals');
    if (!question) expect(poolTotals(items), text).toEqual(pooled(pairs));
  };
  fc.assert(fc.property(classes, layouts, habits, isSound), { ...RUNS, numRuns: 3 * RUNS.numRuns });
});

test('under headings, and with nothing summed, they are read with no question', () => {
  const isPlain = (pairs, layout, given) => {
    fc.pre(layout !== 'inRows' && pairs[0].dice.length > 30 && !hidesQuotes(pairs, given));
    const habits = { ...given, headed: true, summed: layout === 'dice' && given.summed };
    const text = write(TOTALS_LAYOUTS[layout](pairs, habits), habits);
    const { question, doubts, items } = readResults(text, 'totals');
    expect([question, doubts, poolTotals(items)], text).toEqual([undefined, [], pooled(pairs)]);
  };
  fc.assert(fc.property(classes, layouts, habits, isPlain), RUNS);
});

test('a mistyped count is named by its line, wherever it is', () => {
  const slips = fc.tuple(fc.nat(), fc.nat(10), pick('1O', '4?', '2.5', '-3'));
  const isNamed = (pairs, [pair, total, slip], given) => {
    const habits = { ...given, headed: true, summed: false };
    const table = TOTALS_LAYOUTS.across(pairs, habits);
    const row = 1 + (pair % (table.length - 1));
    table[row][total + 1] = slip;
    const text = write(table, habits);
    const named = readResults(text, 'totals').doubts.map((each) => each.text);
    expect(named.join(), text).toContain(`Line ${habits.title.length + row + 1}: `);
  };
  fc.assert(fc.property(classes, slips, habits, isNamed), RUNS);
});

test('waits under headings read back, with a question only if one could be a figure about the others', () => {
  const readsBack = (pairs, heading, habits) => {
    fc.pre(!hidesQuotes(pairs, habits));
    const rows = pairs.map(({ name, wait }, at) => [at + 1, name, wait, at % 2 ? '' : 'checked']);
    const table = [['No.', 'Pair', heading, 'Notes'], ...rows].map((row) =>
      row.slice(habits.numbered ? 0 : 1, habits.remarks ? 4 : 3),
    );
    const text = write(table, { ...habits, headed: true });
    const { doubts } = readResults(text, 12);
    const { items } = readResults(text, 12, {
      rows: Object.fromEntries(doubts.map(({ row }) => [row, true])),
    });
    expect(
      doubts.filter((each) => !/adds up|is the mean|shortest or|comes after/.test(each.text)),
      text,
    ).toEqual([]);
    expect(items, text).toEqual(pairs.map(({ name, wait }) => ({ name, values: [wait] })));
  };
  fc.assert(fc.property(classes, pick('Wait', 'Throws', 'Rolls needed'), habits, readsBack), RUNS);
});

test('every export reads back the same, whatever the names, with no formula in it', () => {
  const awkward = [
    '',
    '=1+1',
    "'=x",
    '@x;=y',
    '-',
    "'Bo",
    '3',
    '1 1',
    'Total',
    'Max',
    'Name',
    'Wait',
    '# a',
    'a: 1',
    '||',
    '(x)',
  ];
  const name = fc.oneof(
    pick(...awkward, ...NAMES),
    fc.string().map((text) => text.replace(/ +/g, ' ').trim()),
  );
  const small = fc.array(fc.nat(2), { minLength: 11, maxLength: 11 });
  const values = {
    totals: fc.oneof(small, pick(TOTALS, Array(11).fill(1), Array(11).fill(0))),
    7: fc.tuple(fc.integer({ min: 1, max: 4 })),
  };
  const exports = pick('totals', 7).chain((pool) =>
    fc.tuple(
      fc.constant(pool),
      fc.array(fc.record({ name, values: values[pool] }), { minLength: 1, maxLength: 5 }),
    ),
  );
  const readsBack = ([pool, results]) => {
    const csv = resultsToCsv(pool, results);
    expect(csv).not.toMatch(/^"?[=@+-]/m);
    const { question, items } = readResults(csv, pool);
    expect([question, items], csv).toEqual([
      undefined,
      results.filter(({ values }) => sum(values)),
    ]);
  };
  fc.assert(fc.property(exports, readsBack), RUNS);
});
