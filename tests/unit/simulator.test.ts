import { expect, test } from 'vitest';
import { simulate, startSimulation } from '@lib/simulation';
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
