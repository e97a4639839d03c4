import { simulate, type Simulation } from '@lib/simulation';

/** Short enough that Stop feels instant, long enough that reporting back costs little. */
const SLICE_MS = 80;
const BATCH = 20_000;

export interface Job {
  readonly simulation: Simulation;
  /** The runs wanted in all. The reply may have fewer: send it back for more. */
  readonly target: number;
}

onmessage = ({ data, ports: [reply] }: MessageEvent<Job>) => {
  const deadline = performance.now() + SLICE_MS;
  let { simulation } = data;
  while (simulation.runs < data.target && performance.now() < deadline) {
    simulation = simulate(simulation, Math.min(BATCH, data.target - simulation.runs));
  }
  reply!.postMessage(simulation);
};
