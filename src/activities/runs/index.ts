import type { Staged } from '@components/stage/staged';
import { RUNS, type Runs } from './runs';
import { RunsView } from './RunsView';

export const activity: Staged<Runs> = { ...RUNS, classOf: () => 'runs', View: RunsView };

// For the simulator.
export * from './charts';
export { nameExperiment, type Findings } from './findings';
export * from './runs';
export * from './use-runs';
export * from './WatchedRun';
export * from './words';
