import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { createGenerator, SEEDS } from '@lib/engine';
import { numbersFrom, readThrow, STANDARD_RULES, totalOf } from '@lib/rules';
import { createWorksheet, newWorksheetSeed, WORKSHEET_LEVELS } from '@lib/print';

const SOME_SEEDS = [...numbersFrom(0, 300), SEEDS.max];
const sheetsOf = (level) => SOME_SEEDS.map((seed) => createWorksheet(level, seed));

/** "countOn 14 42", with each throw as two digits and a needed number before a colon. */
function written({ task, faces, throws, total, questions }) {
  const items =
    faces ??
    throws?.map((dice) => dice.join('')) ??
    questions?.map(({ need, dice }) => `${need}:${dice.join('')}`);
  return [task, ...(items ?? [total])].join(' ');
}

// People have printed these links. If this fails, mend the code: never update the values.
test('a link gives the same sheet in every release', () => {
  const sheets = WORKSHEET_LEVELS.map((level) => createWorksheet(level, 42).map(written));
  expect(sheets).toMatchInlineSnapshot(`
    [
      [
        "howMany 1 2 6 4 3 5",
        "countAll 14 22 15 13 23 41 42 21 24",
        "hitOrMiss 6:23 5:51 4:32 3:21",
      ],
      [
        "countOn 14 42 62 15 41 26 53 52",
        "doubles 11 12 33 34 22 23 44 45",
        "hitOrMiss 7:51 8:45 4:41 5:32",
      ],
      [
        "makeTen 46 66 65",
        "missing 62 63 52 66",
        "allWays 9",
        "hitOrMiss 9:55 6:61 7:53 11:56",
      ],
    ]
  `);
  const everything = WORKSHEET_LEVELS.flatMap(sheetsOf).flat().map(written).join('\n');
  expect(createHash('sha256').update(everything).digest('hex')).toMatchInlineSnapshot(
    `"1278e1bfeb390d17f78cbc1c98d7ae80c198a4c18d2b50421ec52d859458c939"`,
  );
});

test.each(WORKSHEET_LEVELS)(
  'level %i never repeats itself, and mixes hits with misses',
  (level) => {
    const sheets = sheetsOf(level);
    expect(new Set(sheets.map((sheet) => JSON.stringify(sheet))).size).toBe(sheets.length);
    for (const sheet of sheets) {
      for (const words of sheet.map((part) => written(part).split(' '))) {
        expect(new Set(words).size).toBe(words.length);
      }
      const kinds = sheet
        .at(-1)
        .questions.map(({ need, dice }) => readThrow(need, dice, STANDARD_RULES).kind);
      expect(new Set(kinds)).toEqual(new Set(['single', 'total', 'miss']));
    }
  },
);

test('level 1 shows every face, and never goes past 6', () => {
  for (const [{ faces }, { throws }, { questions }] of sheetsOf(1)) {
    expect(faces.toSorted()).toEqual([1, 2, 3, 4, 5, 6]);
    const asked = questions.flatMap(({ need, dice }) => [need, totalOf(dice)]);
    expect(Math.max(...throws.map(totalOf), ...asked)).toBeLessThanOrEqual(6);
  }
});

test('level 2 counts on three at most, and follows each double with a near double', () => {
  for (const [countOn, doubles] of sheetsOf(2)) {
    for (const dice of countOn.throws) expect(Math.min(...dice)).toBeLessThanOrEqual(3);
    doubles.throws.forEach(([first, second], place) => {
      expect(first).toBe(doubles.throws[place - (place % 2)][0]);
      expect(Math.abs(first - second)).toBe(place % 2);
    });
  }
});

test('level 3 makes ten, then passes it', () => {
  for (const [{ throws }] of sheetsOf(3)) {
    expect(throws.map((dice) => Math.sign(totalOf(dice) - 10))).toEqual([0, 1, 1]);
  }
});

test('a bad level or seed is refused', () => {
  expect(() => createWorksheet(4, 1)).toThrow('The level must be a whole number from 1 to 3');
  expect(() => createWorksheet(1, -1)).toThrow('A seed must be');
});

test('a new sheet number is short, and never the one in hand', () => {
  const next = newWorksheetSeed(0, createGenerator(7));
  expect(String(next)).toMatch(/^\d{1,4}$/);
  expect(newWorksheetSeed(next, createGenerator(7))).not.toBe(next);
});
