import { expect, test } from 'vitest';
import { activity as fair, changeSetup, describeRaces, fromHere } from '@activities/fair';
import {
  activity as runs,
  experimentOf,
  runsCounted,
  runTo,
  watchRun,
  withRules,
} from '@activities/runs';
import { exactOf, findingsOf, nameExperiment } from '@activities/runs/findings';
import { PAGE_LINK } from '@components/simulator/page-link';
import { simulate, startSimulation } from '@lib/monte-carlo';
import { winChances } from '@lib/probability';
import { sum } from '@lib/rules';
import { MAX_RUNS, playSlice, SIMULATOR_LINK, startRaces } from '@lib/simulator';
import { recallState } from '@lib/stage';
import { backToStart, pressesFrom, stepsFrom } from './steps';

const runsOf = (search) => runs.link.read(search).state;
const fairOf = (search) => fair.link.read(search).state;
const finish = (job) => playSlice(job, Infinity);

test('a seed gives one result, however it is batched', () => {
  const fresh = startSimulation(experimentOf(runsOf('?need=clock')), 5);
  const batched = [1, 101, 1101].reduce(
    (simulation, target) => finish({ simulation, target }),
    fresh,
  );
  expect(batched.runs).toBe(1101);
  expect(batched.lengths).toEqual(simulate(fresh, 1101).lengths);
});

test('a watched run counts once it is seen or skipped, and not if Back cuts it short', () => {
  const playing = { ...watchRun(runsOf('?runs=5')), watch: 'playing' };
  expect(runs.scene(playing).forward).toBe('Skip to the end');
  const states = [playing, runs.step(playing, 'forward'), runs.step(playing, 'back')];
  expect(states.map(runsCounted)).toEqual([5, 6, 5]);
  expect(states[2].watch).toBeUndefined();
});

test('runs stop at the limit', () => {
  const full = runTo(runsOf(''), MAX_RUNS + 10);
  expect([full.size, watchRun(full).size]).toEqual([MAX_RUNS, MAX_RUNS]);
});

test('a link with rules but no number means whole games, and settings read back', () => {
  const state = runsOf('?goal=6&exact=1&after=3&seed=4');
  expect(state).toMatchObject({ need: 'clock', rules: { goal: 6 }, revealed: true });
  expect(runsOf(runs.link.write(state, ''))).toEqual(state);
});

test('the theory starts hidden on any stage, and shown on the page', () => {
  const shown = (link, search) => link.read(search).state.revealed;
  expect(shown(runs.link, '')).toBe(false);
  expect(
    ['', '?present=fair', '?present=runs', '?exact=0'].map((search) => shown(PAGE_LINK, search)),
  ).toEqual([true, true, false, false]);
});

test('a reload finds the seed that a link drew, unless the link has changed', () => {
  const state = runsOf('?runs=1000');
  const device = { recall: () => JSON.stringify(state) };
  expect(recallState(runs, 'runs', '?runs=1000', device).seed).toBe(state.seed);
  expect(recallState(runs, 'runs', '?runs=1000&need=7', device)).toBeUndefined();
});

test.each([
  ['?kit=8,8', 'Solo games: two 8-sided dice, to 12, one number per throw'],
  ['?game=centennial', 'Solo games: Centennial'],
  ['?need=16&kit=8,8&goal=16', 'Waits for a 16, with two 8-sided dice'],
  ['?need=12&goal=6', 'Waits for a 12'],
  ['?goal=6&double=1&turn=three', 'Solo games to 6, double step'],
])('%s simulates %s, and agrees with theory', (search, name) => {
  const simulation = startSimulation(experimentOf(runsOf(search)), 5);
  const exact = exactOf(simulation.experiment);
  const { seen } = findingsOf(simulate(simulation, 4000), exact, true);
  expect(nameExperiment(simulation.experiment)).toBe(name);
  expect(seen.mean / exact.mean).toBeCloseTo(1, 1);
});

test('a number that the dice cannot make is named, and ignored', () => {
  expect(SIMULATOR_LINK.read('?need=13').problems).toEqual([expect.stringMatching('1 to 12')]);
  const { rules } = runsOf('?kit=4,4&goal=8');
  expect(withRules(runsOf('?need=12'), rules).need).toBe(8);
});

test.each([
  '?goal=6&players=2',
  '?goal=6&double=1&turn=rollOn&players=3',
  '?goal=6&turn=three&players=6',
  '?rounds=5&players=4',
  '?game=centennial&turn=three&players=2',
])('races with %s are won as often as theory says', (search) => {
  const { rules, players } = fairOf(search);
  const games = 8000;
  const { wins } = finish({ simulation: startRaces(rules, players, 3), target: games });
  expect(sum(wins)).toBeCloseTo(games, 6);
  winChances(rules, Array(players).fill(1)).forEach((chance, seat) => {
    expect(Math.abs(wins[seat] - chance * games)).toBeLessThan(
      3.5 * Math.sqrt(games * chance * (1 - chance)),
    );
  });
});

test('wins are judged by how many games there were', () => {
  const judge = (...wins) => describeRaces({ wins, runs: sum(wins) });
  expect(judge(4, 2)).toBe('In 6 games, the 1st player won 66.7%. That is too few games to tell.');
  expect(judge(55, 45)).toMatch('could be luck');
  expect(judge(50, 50)).toMatch(/the best seats each.*as level as/);
  expect(judge(9, 6, 5)).toMatch('at least 10 times in 100');
  expect(judge(6, 4)).toMatch('about 75 times in 100');
  expect(judge(5500, 4500)).toMatch('is more than luck');
  expect(fair.scene(fairOf('?exact=1')).line).toMatch(/50.38%.*only a little/);
});

test('each number of players keeps its own races, and its own floor for Back', () => {
  const onPage = { ...changeSetup({ ...fairOf(''), size: 1000 }, { players: 3 }), size: 10 };
  const choose = (state, players) => fair.tools(state)[0].onChoose(players - 2);
  let state = fromHere(onPage);
  const floors = [2, 4, 3, 2].map((players) => {
    state = stepsFrom(fair, choose(state, players)).at(-1);
    return backToStart(fair, state).size;
  });
  expect(floors).toEqual([1000, 0, 10, 1000]);
});

test('a clicker walks through the runs with the theory last', () => {
  expect(pressesFrom(runs, runsOf('')).join('; ')).toBe(
    'Watch one; Run to 10; Run to 100; Run to 1,000; Run to 10,000; Show what to expect; Is it due?; Show what to expect',
  );
});

test('a link can open on "Is it due?", and the address follows the view', () => {
  const start = runsOf('?present=due&runs=50');
  expect(pressesFrom(runs, start)).toEqual(['Run to 10,000', 'Show what to expect']);
  expect(backToStart(runs, stepsFrom(runs, start).at(-1))).toEqual(start);
  expect(runs.link.write(start, '?present=runs')).toMatch('present=due');
  expect(runs.link.write(start, '?present=fair')).toMatch('present=fair');
});
