import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  ACTIVITY_KEYS,
  addendsOf,
  chooseDice,
  createLesson,
  LESSON_LINK,
  lessonToLink,
  sceneOf,
  spokenWords,
  stepLesson,
  USUAL_LESSON,
} from '@lib/classroom';
import { createDice, seatsFor } from '@lib/game';
import { strategyFor } from '@lib/text';
import { anyPlayers, anyRules, SEEDED } from './arbitraries';
import { diceOn, fromLink, walk } from './lessons';

const sceneText = (lesson) => JSON.stringify(sceneOf(lesson));

test('in any lesson, stepping back retraces every step, and forward repeats it', () => {
  const anyLesson = fc.record({
    activity: fc.constantFrom('race', ...ACTIVITY_KEYS),
    rules: anyRules,
    teams: anyPlayers,
    start: fc.constantFrom('first', 'high'),
    pace: fc.constantFrom('steady', 'quick'),
    seed: fc.nat(),
  });
  fc.assert(
    fc.property(anyLesson, ({ activity, teams, seed, ...table }) => {
      const settings = { ...USUAL_LESSON.settings, ...table, seats: seatsFor(teams, 0) };
      const there = walk(
        createLesson({ ...USUAL_LESSON, activity, settings }, createDice(seed)),
        true,
        70,
      );
      const back = walk(there.at(-1), false, 999);
      const scenes = there.map(sceneText);
      expect(back.map(sceneText).reverse()).toEqual(scenes);
      expect(walk(back.at(-1), true, 70).map(sceneText)).toEqual(scenes);
    }),
    { ...SEEDED, numRuns: 30 },
  );
});

test.each([
  ['one', '1 2 3 4 5 6'],
  ['to5', '11 12 13 14 21 22 23 31 32 41'],
  ['doubles', '11 22 33 44 55 66'],
  ['nearDoubles', '12 21 23 32 34 43 45 54 56 65'],
  ['ten', '46 55 64'],
  ['pastTen', '56 65 66'],
])('practice with %s throws just %s, and never the same twice running', (kind, expected) => {
  const { sums } = walk(fromLink(`?activity=add&sums=${kind}&seed=1`), true, 300).at(-1).practice;
  const thrown = sums.map((sum) => addendsOf(sum).join(''));
  expect([...new Set(thrown)].sort().join(' ')).toBe(expected);
  expect(thrown.slice(0, new Set(thrown).size).sort().join(' ')).toBe(expected);
  expect(thrown.filter((dice, index) => dice === thrown[index - 1])).toEqual([]);
});

test('chosen dice correct a throw not yet added, and otherwise come next', () => {
  const path = walk(fromLink('?throws=15'), true, 4);
  expect(sceneOf(chooseDice(path[1], [6, 5]))).toMatchObject({
    team: 'Foxes',
    board: { answered: false, addends: [{ value: 6 }, { value: 5 }] },
  });
  const queued = walk(chooseDice(path[2], [6, 5]), true, 3).map(diceOn);
  expect(queued).toEqual(['15', '15', '15', '65']);
  expect(sceneOf(chooseDice(path[4], [6, 5]))).toMatchObject({
    team: 'Owls',
    board: { answered: false },
  });
});

test('the highest throw starts, and a tie throws again', () => {
  const lines = walk(fromLink('?start=high&throws=33,24,11,12'), true, 8).map(
    (lesson) => sceneOf(lesson).line,
  );
  expect([lines[4], lines[8]]).toEqual(['Foxes and Owls tie, and throw again.', 'Owls go first.']);
});

test('a set-up survives its link', () => {
  const search =
    '?activity=add&teams=5&goal=6&rounds=none&pace=quick&sums=ten&picture=line&flash=1&total=9';
  expect(LESSON_LINK.query(lessonToLink(fromLink(search)))).toBe(search);
  expect(LESSON_LINK.query(lessonToLink(fromLink('')))).toBe('');
});

test.each([
  [[5, 6], 'Double 5, and 1 more.'],
  [[3, 3], 'Double 3.'],
  [[4, 6], '6 and 4 are partners to 10.'],
  [[1, 4], '1 more than 4.'],
  [[2, 6], 'Start at 6, and count on 2.'],
])('%j suggests “%s”', (dice, strategy) => {
  expect(strategyFor(dice)).toBe(strategy);
});

test('making ten starts from whichever addend is written first', () => {
  const answered = walk(fromLink('?activity=add&sums=pastTen&throws=65'), true, 2).at(-1);
  expect(sceneOf(answered).line).toBe('6 and 4 make 10, and 1 more.');
  const swapped = { ...answered, swapped: true };
  expect(diceOn(swapped)).toBe('56');
  expect(spokenWords(sceneOf(swapped))).toBe('11 altogether. 5 and 5 make 10, and 1 more.');
  expect(stepLesson(swapped, false).swapped).toBe(true);
  expect(stepLesson(swapped, true).swapped).toBe(false);
});

const RELEASED = JSON.parse(readFileSync('tests/fixtures/released-lesson-throws.json', 'utf8'));

test.each(Object.entries(RELEASED))('?%s throws what it always has', (search, throws) => {
  const seen = new Map();
  for (let lesson = fromLink(search); seen.size < 40;) {
    lesson = stepLesson(lesson, true);
    seen.set(sceneOf(lesson).board.throwId, diceOn(lesson));
  }
  expect([...seen.values()].join(' ')).toBe(throws);
});

test('a whole race of ten rounds takes 81 presses, and each shows something new', () => {
  const scenes = walk(fromLink('?seed=3'), true, 999).map((lesson) => sceneOf(lesson));
  expect(scenes).toHaveLength(82);
  scenes.slice(1).forEach((scene, step) => expect(scene).not.toEqual(scenes[step]));
  expect(scenes.at(-1).headline).toMatch(/win!$/);
});

test('the tally counts only totals that were shown, and a press just puts it away', () => {
  const asked = stepLesson(fromLink('?throws=16'), true);
  const tally = { ...asked, race: { ...asked.race, showsTally: true } };
  expect(sceneOf(tally)).toMatchObject({ context: '0 throws', board: { throws: [] } });
  for (const forward of [true, false])
    expect(sceneOf(stepLesson(tally, forward))).toEqual(sceneOf(asked));
});
