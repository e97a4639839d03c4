import { expect, test } from 'vitest';
import { winChances } from '@lib/probability';
import { sum } from '@lib/rules';
import { simulate, startSimulation } from '@lib/monte-carlo';
import * as simulator from '@lib/simulator';

const { addRuns, experimentOf, MAX_RUNS, settingsFromLink, SIMULATOR_LINK, watchRun } = simulator;
const settingsOf = (search) => settingsFromLink(SIMULATOR_LINK.read(search).values);
const start = (search) => ({
  simulation: startSimulation(experimentOf(settingsOf(search)), 5),
  target: 0,
});
const finish = (state) => simulator.playSlice(state, Infinity);

test('a seed gives one result, whether watched or batched', () => {
  const fresh = start('?need=clock');
  const batched = finish(addRuns(addRuns(watchRun(fresh), 100), 1000));
  expect(batched.runs).toBe(1101);
  expect(batched.lengths).toEqual(simulate(fresh.simulation, 1101).lengths);
});

test('a watched run counts only once its last throw is seen', () => {
  const watching = watchRun(start('?need=clock'));
  expect(watching.simulation.runs).toBe(0);
  expect(watchRun(watching).simulation.lengths[watching.watched.throws.length]).toBe(1);
});

test('runs stop at the limit, or when told to', () => {
  const full = addRuns(addRuns(start(''), MAX_RUNS), 10);
  expect(full.target).toBe(MAX_RUNS);
  expect(simulator.stopRuns(full)).toMatchObject({ target: 0, stopped: true });
});

test('a link with rules but no number means whole games, and settings read back', () => {
  const settings = settingsOf('?goal=6&exact=0&after=3');
  expect(settings).toMatchObject({ need: 'clock', rules: { goal: 6 }, showExact: false });
  expect(settingsOf(SIMULATOR_LINK.query(simulator.settingsToLink(settings)))).toEqual(settings);
});

test('Stop ends a watched run, which is not counted', () => {
  expect(simulator.stopRuns(watchRun(start('?need=clock')))).toMatchObject({
    simulation: { runs: 0 },
    stopped: true,
  });
  expect(simulator.stopRuns(watchRun(start('?need=clock'))).watched).toBeUndefined();
});

test.each([
  ['?kit=8,8', 'Solo games: two 8-sided dice, to 12, one number per throw'],
  ['?game=centennial', 'Solo games: Centennial'],
  ['?need=16&kit=8,8&goal=16', 'Waits for a 16, with two 8-sided dice'],
  ['?need=12&goal=6', 'Waits for a 12'],
  ['?goal=6&double=1&turn=three', 'Solo games to 6, double step'],
])('%s simulates %s, and agrees with theory', (search, name) => {
  const { simulation } = start(search);
  const exact = simulator.exactOf(simulation.experiment);
  const { seen } = simulator.findingsOf(simulate(simulation, 4000), exact, true);
  expect(simulator.nameExperiment(simulation.experiment)).toBe(name);
  expect(seen.mean / exact.mean).toBeCloseTo(1, 1);
});

test('a number that the dice cannot make is named, and ignored', () => {
  expect(SIMULATOR_LINK.read('?need=13').problems).toEqual([expect.stringMatching('1 to 12')]);
  const { rules } = settingsOf('?kit=4,4&goal=8');
  expect(simulator.withRules(settingsOf('?need=12'), rules).need).toBe(8);
});

test.each([
  '?goal=6&players=2',
  '?goal=6&double=1&turn=rollOn&players=3',
  '?goal=6&turn=three&players=6',
  '?rounds=5&players=4',
  '?game=centennial&turn=three&players=2',
])('races with %s are won as often as theory says', (search) => {
  const { rules, players } = settingsOf(search);
  const games = 8000;
  const { wins } = finish({ simulation: simulator.startRaces(rules, players, 3), target: games });
  expect(sum(wins)).toBeCloseTo(games, 6);
  winChances(rules, Array(players).fill(1)).forEach((chance, seat) => {
    expect(Math.abs(wins[seat] - chance * games)).toBeLessThan(
      3.5 * Math.sqrt(games * chance * (1 - chance)),
    );
  });
});

test('wins are judged by how many games there were', () => {
  expect(simulator.judgeWins([4, 2])).toMatch('too few games');
  expect(simulator.judgeWins([55, 45])).toMatch('could be luck');
  expect(simulator.judgeWins([50, 50])).toMatch('as level as');
  expect(simulator.judgeWins([9, 6, 5])).toMatch('at least 10 times in 100');
  expect(simulator.judgeWins([6, 4])).toMatch('about 75 times in 100');
  expect(simulator.judgeWins([5500, 4500])).toMatch('is more than luck');
  expect(simulator.describeFairness([0.5038, 0.4962])).toMatch(/50.38%.*only a little/);
});

test('a clicker walks through the runs with the theory last, and all the way back', () => {
  let slide = { view: 'runs', size: 0, revealed: false };
  const [trail, names] = [[], []];
  for (let next; (next = simulator.turnSlide(slide, true, false)); slide = next.slide) {
    trail.push(slide);
    names.push(next.name);
  }
  expect(names.join('; ')).toBe(
    'Watch one; Run to 10; Run to 100; Run to 1,000; Run to 10,000; Show what to expect; Is it due?; Show what to expect',
  );
  for (const earlier of trail.reverse())
    expect((slide = simulator.turnSlide(slide, false, false).slide)).toEqual(earlier);
  expect(simulator.turnSlide(slide, false, false)).toBeUndefined();
});
