import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import {
  createDice,
  hourAt,
  isBegun,
  isComplete,
  NO_ENTRY,
  throwAt,
  toggleFace,
} from '@lib/engine';
import { rulesFromLink, rulesToLink, TABLE_SETTINGS } from '@lib/game-link';
import { defineLink } from '@lib/platform';
import { CENTENNIAL_RULES, dieWithSides, fitRules, numbersFrom, STANDARD_RULES } from '@lib/rules';
import { rulesSchema } from '@lib/saves';
import { describeRules, explainThrow, readTypedFaces } from '@lib/text';
import { anyRuleSet, SEEDED } from './arbitraries';

const LINK = defineLink(TABLE_SETTINGS);
const open = (search) => {
  const { values, problems } = LINK.read(search);
  return { rules: rulesFromLink(values), problems, throws: values.throws };
};
const [D4, D6] = [4, 6].map(dieWithSides);

test('any rule set and its throws survive a link and a save', () => {
  const property = fc.property(anyRuleSet, fc.nat(), (rules, seed) => {
    const throws = [0, 1, 2].map((index) => throwAt(createDice(seed), index, rules));
    const search = LINK.query({ ...rulesToLink(rules), throws });
    expect(open(search)).toEqual({ rules: fitRules(rules), problems: [], throws });
    expect(v.parse(rulesSchema, JSON.parse(JSON.stringify(rules)))).toEqual({ ...rules });
  });
  fc.assert(property, SEEDED);
  expect(v.is(rulesSchema, { ...STANDARD_RULES, dice: [D4, D4] })).toBe(false);
});

test.each([
  ['?game=centennial', CENTENNIAL_RULES],
  ['?game=centennial&goal=18&turn=rollOn', { ...CENTENNIAL_RULES, goal: 18, turn: 'rollOn' }],
  ['?kit=6,6,6&back=1', { dice: [D6, D6, D6], back: true }],
  ['?kit=0-9,0-9', { dice: [numbersFrom(0, 9), numbersFrom(0, 9)] }],
  ['?kit=1.2.3.4.5.6.6.6,6', { dice: [[...D6, 6, 6], D6] }],
  ['?goal=4', { goal: 4 }],
])('%s is read and written', (search, part) => {
  const rules = { ...STANDARD_RULES, ...part };
  expect(open(search)).toEqual({ rules, problems: [] });
  expect(LINK.query(rulesToLink(rules))).toBe(search);
});

test.each([
  ['?kit=4,4', { dice: [D4, D4], goal: 8 }, /stops at 8, because these dice cannot make 9/],
  ['?kit=4,4&goal=10', { dice: [D4, D4], goal: 8 }, /“goal” .* from 4 to 8, because/],
  ['?kit=2.4.6,2.4.6', {}, /“kit” .* these cannot make 1/],
  ['?kit=6,6,6,6', {}, /“kit” .* up to 3 dice/],
  ['?kit=13', {}, /“kit”/],
  ['?kit=9-0', {}, /“kit”/],
  ['?kit=1..2', {}, /“kit”/],
  ['?game=centennial&double=1', CENTENNIAL_RULES, /“double” .* two dice/],
  ['?game=centennial&throws=123,45', CENTENNIAL_RULES, /three ordinary dice, not 4 and 5/],
  ['?throws=123', {}, /“throws” .* two ordinary dice/],
])('%s gives way, and says why', (search, part, problem) => {
  const rules = { ...STANDARD_RULES, ...part };
  expect(open(search)).toEqual({ rules, problems: [expect.stringMatching(problem)] });
});

test('throws are a digit a die, or faces joined by dots', () => {
  expect(open('?kit=10,10&throws=10.7,34').throws).toEqual([
    [10, 7],
    [3, 4],
  ]);
  expect(open('?kit=12&throws=12.,3').throws).toEqual([[12], [3]]);
  expect(LINK.read('?throws=123', { game: 'centennial' }).problems).toEqual([]);
});

test.each([
  [CENTENNIAL_RULES, 'Centennial'],
  [{ ...CENTENNIAL_RULES, goal: 8, rounds: 5 }, 'Centennial to 8 and back, 5 rounds'],
  [{ back: true, run: true }, 'To 12 and back, runs'],
  [{ dice: [D4, D6, D4] }, 'Two 4-sided dice and one ordinary die, to 12, one number per throw'],
])('rules in words (%#)', (part, words) => {
  expect(describeRules({ ...STANDARD_RULES, ...part })).toBe(words);
});

test.each([
  [4, [4, 1], {}, 'One die shows a 4. The total is 5, but that has to wait: one number per throw.'],
  [
    4,
    [4, 1],
    { doubleStep: true },
    'One die shows a 4. The 4 is used up, so it cannot help to make 5 as well.',
  ],
  [6, [6, 1], { goal: 6 }, 'One die shows a 6.'],
  [13, [5, 6, 4], CENTENNIAL_RULES, '5 and 6 add up to 11. The same dice go on to make 10 and 9.'],
  [9, [1, 1, 2], CENTENNIAL_RULES, 'No two dice add up to 9, and all three make 4.'],
  [2, [5], { goal: 6, dice: [D6] }, 'The die shows a 5, not a 2.'],
])('at place %i, %j is explained', (place, dice, part, words) => {
  expect(explainThrow(place, dice, { ...STANDARD_RULES, ...part })).toBe(words);
});

test('a counter stands on the last number made', () => {
  const hours = [1, 2, 13, 14, 24].map((place) => hourAt(place, CENTENNIAL_RULES));
  expect(hours).toEqual([12, 1, 12, 11, 1]);
});

test('typed faces are read however they are spaced, or refused by name', () => {
  expect(readTypedFaces(' 0, 1;2  20 ')).toEqual([0, 1, 2, 20]);
  expect(readTypedFaces('1 2 21')).toMatch(/“21” is not a whole number from 0 to 20/);
  expect(readTypedFaces('1.5 2')).toMatch(/“1.5”/);
  expect(readTypedFaces('')).toMatch(/2 to 12 faces, not 0/);
});

test('a half-entered throw can be changed and taken back, and 0 is a face', () => {
  const half = toggleFace(NO_ENTRY, 1, 0, 2);
  expect([half, isBegun(half), isComplete(half)]).toEqual([[null, 0], true, false]);
  expect(toggleFace(half, 1, 5, 2)).toEqual([null, 5]);
  expect(isBegun(toggleFace(half, 1, 0, 2))).toBe(false);
  expect(isComplete(toggleFace(half, 0, 3, 2))).toBe(true);
});
