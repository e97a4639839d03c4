import { expect, test } from 'vitest';
import { activity as RACE } from '@activities/race';
import { needsNewRace, withSettings } from '@activities/race/race';
import { splitAtDifference, teamNames } from '@activities/race/teams';
import { CLASSROOM } from '@components/classroom/session';
import { needOf, scoreOf, replay, seatsFor, throwAt } from '@lib/engine';
import { numbersFrom } from '@lib/rules';
import { after, chooseDice, diceOn, fromLink, sceneOf, stepLesson, use, walk } from './lessons';

const DRAW = 'A draw: everyone shares the win!';

test('teams with long names are counted in the result’s sentences, not listed', () => {
  let race = RACE.link.read('?teams=6&pace=quick&throws=11,11,11,11,11').state;
  const seats = race.settings.seats.map((seat, at) => ({ ...seat, name: at + 'W'.repeat(23) }));
  race = { ...race, settings: { ...race.settings, seats } };
  for (let press = 0; press < 10; press++) race = RACE.step(race, 'forward');
  const finish = RACE.tools(race).find(({ label }) => label === 'Finish now');
  expect(RACE.scene(finish.onPress())).toMatchObject({
    headline: '5 teams share the win!',
    line: 'Turns were unequal: 5 teams had one more.',
  });
});

test.each([
  ['throws=13,14,25', 9, DRAW, undefined],
  ['throws=13,14,25', 11, DRAW, undefined],
  ['throws=13,14,25', 12, 'Foxes win!', 'Turns were unequal: Foxes had one more.'],
  ['throws=14', 3, DRAW, undefined],
  [
    'teams=3&start=high&pace=quick&throws=11,22,66,12,33',
    10,
    'Otters win!',
    'Turns were unequal: Otters and Foxes had one more.',
  ],
  ['turn=three&throws=14', 4, 'Foxes win!', 'Turns were unequal: Foxes were part-way through one.'],
  [
    'game=centennial&throws=124',
    5,
    'Foxes win!',
    'Turns were unequal: Foxes were part-way through one.',
  ],
  ['teams=1&throws=14', 4, 'We crossed off 1 number!', undefined],
])('?%s, finished after %i presses, ends on what was shown', (search, presses, headline, line) => {
  const playing = after(search, presses);
  const finished = use(playing, 'Finish now');
  expect(sceneOf(finished)).toMatchObject({ headline, line });
  const { game, names } = sceneOf(playing).teams;
  expect(sceneOf(finished).board.rows).toMatchObject(
    names.map((name, seat) => ({ name, score: scoreOf(game, seat) })),
  );
  // The scores are the only numbers beside the names.
  expect(sceneOf(finished).teams).toBeUndefined();
  expect(sceneOf(stepLesson(finished, false))).toEqual(sceneOf(playing));
});

test('a throw chosen ahead is shown to be waiting, and can be cancelled', () => {
  const queued = chooseDice(after('throws=15,22', 2), [6, 5]);
  expect(sceneOf(queued).note).toBe('Next throw: 6 and 5');
  let lesson = use(queued, 'Cancel chosen dice');
  expect(sceneOf(lesson).note).toBeUndefined();
  for (let press = 0; press < 3; press++) lesson = stepLesson(lesson, true);
  expect(diceOn(lesson)).toBe('22');
});

test('real dice are asked for once, and remembered when stepping back', () => {
  const waiting = fromLink('dice=real');
  expect(CLASSROOM.waitsFor(waiting)).toBe('dice');
  const back = stepLesson(chooseDice(waiting, [4, 6]), false);
  expect(CLASSROOM.waitsFor(back)).toBeUndefined();
  expect(diceOn(stepLesson(back, true))).toBe('46');
});

test('names and pace apply at once, while more teams wait for a new race with their names', () => {
  const before = after('seed=1', 5).states.race;
  const seats = seatsFor(3, 0).map((seat, index) => ({ ...seat, name: `Table ${index + 1}` }));
  const renamed = withSettings(before, { ...before.settings, seats: seats.slice(0, 2) }, []);
  expect(teamNames(renamed.settings)).toEqual(['Table 1', 'Table 2']);

  const wanted = { ...before.settings, seats, pace: 'quick' };
  const race = withSettings(renamed, wanted, before.settings.seats);
  expect([teamNames(race.settings), race.settings.pace, race.throws]).toEqual([
    ['Foxes', 'Owls'],
    'quick',
    2,
  ]);
  expect(needsNewRace(race, wanted)).toBe(true);
  expect(needsNewRace(race, { ...race.settings, realDice: true })).toBe(false);
});

test.each([
  [['Blue Table 1', 'Blue Table 3', 'Owls'], '1|3|Owls'],
  [['Miss Lee’s Red Table', 'Miss Lee’s Rose Table'], 'Red Table|Rose Table'],
  [['Owls', 'Otters', 'Owls 2'], 'Owls|Otters|2'],
  [['SuperDuperDinosaursOne', 'SuperDuperDinosaursTwo'], 'aursOne|aursTwo'],
])('of %j, the part that is cut last is %s', (names, own) => {
  const parts = names.map((name) => splitAtDifference(name, names));
  expect(parts.map((both) => both.join(''))).toEqual(names);
  expect(parts.map((both) => both[1]).join('|')).toBe(own);
});

test('a Centennial run is found number by number, with the dice that make each', () => {
  const scenes = walk(fromLink('game=centennial&throws=124'), true, 12).map((lesson) =>
    sceneOf(lesson),
  );
  const told = ({ headline, board, teams }) =>
    `${headline}: ${board.dice.filter(({ lit }) => lit).map(({ value }) => value)}, needs ${needOf(teams.game, 0)}`;
  expect(scenes.slice(3, 12).map(told)).toEqual([
    'Can we make our number?: , needs 1',
    'Yes! Cross off 1: 1, needs 2',
    'Yes! Cross off 2: 2, needs 3',
    'Yes! Cross off 3: 1,2, needs 4',
    'Yes! Cross off 4: 4, needs 5',
    'Yes! Cross off 5: 1,4, needs 6',
    'Yes! Cross off 6: 2,4, needs 7',
    'Yes! Cross off 7: 1,2,4, needs 8',
    'We still need an 8: , needs 8',
  ]);
  expect(scenes[8].board.step).toMatchObject({ terms: [{ value: 1 }, { value: 4 }], total: 5 });
  // The last number is followed by the same question as the others, so the button is no hint.
  expect(new Set(scenes.slice(4, 11).map(({ forward }) => forward))).toEqual(new Set(['Find out']));
  expect(scenes[12].team).toBe('Owls');
});

test.each([
  'game=centennial&teams=3',
  'game=centennial&pace=quick&style=counter&turn=rollOn',
  'kit=12,12,12&goal=20&start=high&look=cover',
  'kit=4&goal=4&back=1&teams=1&look=cover',
  'kit=0-9,0-9&goal=8&picture=frames',
])('?%s ends as the game itself would', (search) => {
  const end = after(`${search}&rounds=none&seed=5`, 5000);
  const { settings, dice, throws } = end.states.race;
  const events = numbersFrom(0, throws - 1).map((index) => ({
    type: 'throw',
    dice: throwAt(dice, index, settings.rules),
  }));
  const { places, ending } = replay(settings, events);
  expect(ending.reason).toBe('goal');
  expect(sceneOf(end).board.rows.map(({ score }) => score)).toEqual(
    places.map((place) => place - 1),
  );
  const { columns } = sceneOf(use(end, 'Tally')).board;
  expect(columns.reduce((total, { count }) => total + count, 0)).toBe(throws);
});
