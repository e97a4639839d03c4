import { describe, expect, test } from 'vitest';
import * as experiment from '@lib/experiment';
import { numbersFrom, STANDARD_RULES, sum } from '@lib/rules';

const { facesOf, followEvent, followTallies, tellTruth, throwSample } = experiment;
const stateOf = (search) =>
  experiment.stateFromLink(experiment.EXPERIMENT_LINK.read(search).values, 9);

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
  const state = { ...stateOf(search), revealed: true };
  const track = followEvent(throwSample(state.rules, 1, 0, 54_321), state.event, state.rules);
  const { hits, throws } = track.at(-1);
  expect([track[0].throws, throws]).toEqual([1, 54_321]);
  expect(hits / throws).toBeCloseTo(chance, 2);
  expect(experiment.eventRows(state, [{ hits: 0, throws: 216 }])[2]).toEqual([
    'Expected frequency',
    String(Math.round(216 * chance)),
  ]);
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
  const values = { ...experiment.choicesToLink(state), ...experiment.throwsToLink(state) };
  expect(experiment.stateFromLink(values, 0)).toEqual(state);
});

test('each set of dice keeps its throws while another is tried', () => {
  const state = experiment.stateFromLink({ runs: 1000, sample: 2 }, 1);
  const other = experiment.changeRules(
    state,
    {},
    { ...state.rules, dice: [[1, 2, 3, 4, 5, 6, 7, 8]], goal: 8 },
  );
  expect(other.state.throws).toBe(0);
  const thrown = { ...other.state, throws: 10, sample: 3 };
  expect(experiment.changeRules(thrown, other.shelf, state.rules).state).toEqual(state);
  expect(experiment.changeRules(state, {}, { ...state.rules, back: true }).state.throws).toBe(1000);
});

test('a clicker shows no theory until the throws are done', () => {
  const names = [];
  let at = { view: 'throws', throws: 0, revealed: false };
  while ((at = experiment.stepExperiment(at.view, at, true))) names.push(at.name);
  expect(names.slice(-4)).toEqual([
    'Throw to 1,000,000',
    'Show what to expect',
    'Follow one event',
    'Show the probability',
  ]);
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
    const { counts } = experiment.throwMystery(seed, 8000);
    expect(counts[facesOf(seed).at(-1) - 1] / sum(counts)).toBeCloseTo(3 / 8, 1);
    expect(tellTruth({ seed, vote: 'fair', toldAt: 12 }).evidence).toMatch(
      /You voted fair.*too little/,
    );
    expect(tellTruth({ seed, vote: 'loaded', toldAt: 600 })).toEqual({
      truth: expect.stringMatching('three times as likely'),
      evidence: expect.stringMatching(/right.*very strong/),
    });
  });

  test('a fair die looks loaded about once in twenty', () => {
    const told = seeds.filter(isFair).map((seed) => tellTruth({ seed, toldAt: 120 }).evidence);
    expect(told.filter((text) => !text.includes('no real')).length / told.length).toBeCloseTo(
      0.05,
      1,
    );
  });

  test('a clicker reaches the truth only through the vote', () => {
    const names = [];
    for (let at = { to: { seed: 1, throws: 0 } }; (at = experiment.stepMystery(at.to, true));)
      names.push(at.name);
    expect(names.slice(-3)).toEqual(['Throw to 600', 'Vote', 'Show the truth']);
  });
});
