import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CLASSROOM, NAMES } from '@components/classroom/session';
import { seatsFor } from '@lib/engine';
import { CENTENNIAL_RULES } from '@lib/rules';
import { anyPlayers, anyRules, SEEDED } from './arbitraries';
import {
  answered,
  changed,
  chooseDice,
  diceOn,
  fromLink,
  sceneOf,
  stepLesson,
  use,
  walk,
} from './lessons';

const sceneText = (lesson) => JSON.stringify(sceneOf(lesson));

test('in any lesson, stepping back retraces every step, and forward repeats it', () => {
  const anyLesson = fc.record({
    activity: fc.constantFrom('race', ...NAMES),
    rules: fc.oneof(anyRules, fc.constant(CENTENNIAL_RULES)),
    teams: anyPlayers,
    start: fc.constantFrom('first', 'high'),
    pace: fc.constantFrom('steady', 'quick'),
    look: fc.constantFrom('dots', 'cover'),
    seed: fc.nat(),
  });
  fc.assert(
    fc.property(anyLesson, ({ activity, look, teams, seed, ...table }) => {
      const start = fromLink(`activity=${activity}&look=${look}&seed=${seed}`);
      const settings = { ...start.states.race.settings, ...table, seats: seatsFor(teams, 0) };
      const there = walk(activity === 'race' ? changed(start, { settings }) : start, true, 40);
      const back = walk(there.at(-1), false, 999);
      const scenes = there.map(sceneText);
      expect(back.map(sceneText).reverse()).toEqual(scenes);
      expect(walk(back.at(-1), true, 40).map(sceneText)).toEqual(scenes);
    }),
    { ...SEEDED, numRuns: 30 },
  );
});

test('chosen dice correct a throw not yet added, and otherwise come next', () => {
  const path = walk(fromLink('?throws=15'), true, 4);
  expect(sceneOf(chooseDice(path[1], [6, 5]))).toMatchObject({
    team: 'Foxes',
    board: { step: { answered: false }, dice: [{ value: 6 }, { value: 5 }] },
  });
  const queued = walk(chooseDice(path[2], [6, 5]), true, 3).map(diceOn);
  expect(queued).toEqual(['15', '15', '15', '65']);
  expect(sceneOf(chooseDice(path[4], [6, 5]))).toMatchObject({
    team: 'Owls',
    board: { step: { answered: false } },
  });
});

test('the highest throw starts, and a tie throws again', () => {
  const lines = walk(fromLink('?start=high&throws=33,24,11,12'), true, 8).map(
    (lesson) => sceneOf(lesson).line,
  );
  expect([lines[4], lines[8]]).toEqual(['Foxes and Owls tie, and throw again.', 'Owls go first.']);
});

test.each([
  '',
  '?activity=add&picture=line&teams=5&goal=6&rounds=none&pace=quick&sums=ten&flash=1&total=9',
  '?activity=add&look=cover&family=bridging&ask=missing',
  '?activity=add&facts=8.5,10.0',
  '?activity=add&sums=to12&faces=0-10',
  '?activity=add&faces=0-10',
  '?activity=ways&faces=0-10&total=20&left=0',
  '?picture=frames&game=centennial',
])('the set-up of “%s” survives its link', (search) => {
  expect(CLASSROOM.link.write(fromLink(search), '')).toBe(search);
});

test('the link keeps its dice only while they are in use', () => {
  const search = '?activity=add&faces=0-10&throws=8.10&seed=4';
  const start = fromLink(search);
  expect(CLASSROOM.link.write(start, search)).toMatch(/throws=8.10.*seed=4/);
  expect(CLASSROOM.link.write(use(start, 'Sums', 'Doubles'), search)).not.toMatch(/throws/);
});

test('each activity keeps its place, and the picture goes with the class', () => {
  const racing = use(walk(fromLink('?throws=15'), true, 2).at(-1), 'Picture', 'Number line');
  const adding = use(use(racing, 'Activity', 'Find all the ways'), 'Activity', 'Add the dice');
  expect(adding.states.add.picture).toBe('line');
  expect(sceneOf(use(stepLesson(adding, true), 'Activity', 'Team race'))).toEqual(sceneOf(racing));
});

test.each([
  ['throws=8.5', 'throws of two ordinary dice, not 8 and 5'],
  ['activity=add&throws=11.2', 'throws of 2 dice from 0 to 10, not 11 and 2'],
  ['activity=add&sums=three&throws=123,45', 'throws of 3 dice from 0 to 10, not 4 and 5'],
  ['activity=add&facts=8.11', 'sums of two numbers from 0 to 10'],
])('?%s says what is wrong, and still opens', (search, cause) => {
  const { problems, state } = CLASSROOM.link.read(search);
  expect(problems).toEqual([expect.stringContaining(cause)]);
  expect(state.states[state.activity].dice.script).toEqual([]);
});

const RELEASED = JSON.parse(readFileSync('tests/fixtures/released-lesson-throws.json', 'utf8'));

test.each(Object.entries(RELEASED))('?%s throws what it always has', (search, throws) => {
  const seen = new Map();
  for (let lesson = fromLink(search); seen.size < 40;) {
    lesson = answered(lesson);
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
  const tally = use(asked, 'Tally');
  expect(sceneOf(tally)).toMatchObject({ context: '0 throws' });
  expect(sceneOf(tally).board.columns.filter(({ count }) => count)).toEqual([]);
  for (const forward of [true, false])
    expect(sceneOf(stepLesson(tally, forward))).toEqual(sceneOf(asked));
});
