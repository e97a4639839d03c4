import { describe, expect, test } from 'vitest';
import { activity as mystery } from '@activities/mystery';
import { facesOf, throwMystery } from '@activities/mystery/die';
import { activity as throws, changeRules, throwsToLink } from '@activities/throws';
import { EXPERIMENT_LINK, followEvent, followTallies, throwSample } from '@lib/experiment';
import { chanceOfEvent } from '@lib/probability';
import { numbersFrom, STANDARD_RULES, sum } from '@lib/rules';
import { backToStart, pressesFrom, stepsFrom } from './steps';

const stateOf = (search) => throws.link.read(search).state;
const tellTruth = (told) => mystery.scene({ size: told.toldAt, floor: 0, ...told });

test('more throws only add to a sample', () => {
  const outcomes = throwSample(STANDARD_RULES, 5, 1, 1000);
  expect(throwSample(STANDARD_RULES, 5, 1, 100)).toEqual(outcomes.slice(0, 100));
});

test.each([
  ['?total=6', 5 / 36],
  ['?need=6', 16 / 36],
  ['?event=double', 6 / 36],
  ['?event=even', 18 / 36],
  ['?event=six', 11 / 36],
  ['?kit=6,6,6&total=10', 27 / 216],
])('the proportion for %s settles on its probability', (search, chance) => {
  const state = stateOf(search);
  const track = followEvent(throwSample(state.rules, 1, 0, 54_321), state.event, state.rules);
  const { hits, throws: thrown } = track.at(-1);
  expect([track[0].throws, thrown]).toEqual([1, 54_321]);
  expect(hits / thrown).toBeCloseTo(chance, 2);
  expect(chanceOfEvent(state.event, state.rules)).toBeCloseTo(chance, 10);
});

test('a class’s totals give the events that a total decides, and no others', () => {
  const tallies = [[1, 2, 4, 3, 5, 9, 4, 5, 2, 0, 1], Array(11).fill(1)];
  expect(followTallies(tallies, { kind: 'even' })).toEqual([
    { hits: 17, throws: 36 },
    { hits: 23, throws: 47 },
  ]);
  expect(followTallies(tallies, { kind: 'number', value: 7 }).at(-1).hits).toBe(10);
  expect(followTallies(tallies, { kind: 'double' })).toBeUndefined();
  expect(followTallies(tallies, { kind: 'number', value: 6 })).toBeUndefined();
});

test('a copied link gives the same experiment', () => {
  const state = stateOf('?kit=8,8&event=six&sample=2&runs=50&exact=1');
  expect(stateOf(EXPERIMENT_LINK.query(throwsToLink(state)))).toEqual(state);
});

test('each set of dice keeps its throws while another is tried', () => {
  const state = stateOf('?runs=1000&sample=2');
  const other = changeRules(
    state,
    {},
    { ...state.rules, dice: [[1, 2, 3, 4, 5, 6, 7, 8]], goal: 8 },
  );
  expect(other.state.size).toBe(0);
  const thrown = { ...other.state, size: 10, sample: 3 };
  expect(changeRules(thrown, other.shelf, state.rules).state).toEqual(state);
  expect(changeRules(state, {}, { ...state.rules, back: true }).state.size).toBe(1000);
});

test('a clicker shows no theory until the throws are done', () => {
  const names = pressesFrom(throws, stateOf(''));
  expect(names.slice(-4)).toEqual([
    'Throw to 1,000,000',
    'Show what to expect',
    'Follow one event',
    'Show the probability',
  ]);
});

test.each(['?runs=110', '?present=event&runs=110'])('Back leaves %s as it opened', (search) => {
  const start = stateOf(search);
  expect(backToStart(throws, stepsFrom(throws, start).at(-1))).toEqual(start);
});

describe('the mystery die', () => {
  const seeds = numbersFrom(1, 400);
  const isFair = (seed) => facesOf(seed).length === 6;

  test('about half are fair, and a link always gives the same one', () => {
    expect(seeds.filter(isFair).length / seeds.length).toBeCloseTo(0.5, 1);
    expect(new Set(seeds.map((seed) => facesOf(seed).join())).size).toBe(13);
    expect(numbersFrom(1, 6).map((seed) => facesOf(seed).slice(6).join(''))).toEqual([
      '33',
      '4',
      '',
      '',
      '',
      '2',
    ]);
  });

  test('it is thrown with its own faces, and the evidence grows with the throws', () => {
    const seed = seeds.find((each) => facesOf(each).length === 8);
    const { counts } = throwMystery(seed, 8000);
    expect(counts[facesOf(seed).at(-1) - 1] / sum(counts)).toBeCloseTo(3 / 8, 1);
    expect(tellTruth({ seed, vote: 'fair', toldAt: 12 }).line).toMatch(
      /You voted fair.*too little/,
    );
    expect(tellTruth({ seed, vote: 'loaded', toldAt: 600 })).toMatchObject({
      headline: expect.stringMatching('three times as likely'),
      line: expect.stringMatching(/right.*very strong/),
    });
  });

  test('a fair die looks loaded about once in twenty', () => {
    const told = seeds.filter(isFair).map((seed) => tellTruth({ seed, toldAt: 120 }).line);
    expect(told.filter((text) => !text.includes('no real')).length / told.length).toBeCloseTo(
      0.05,
      1,
    );
  });

  test('a clicker reaches the truth only through the vote', () => {
    const names = pressesFrom(mystery, mystery.link.read('?mystery=1').state);
    expect(names.slice(-3)).toEqual(['Throw to 600', 'Vote', 'Show the truth']);
  });
});
