import type { Simulation } from '@lib/simulation';
import type { Job } from './worker';

let worker: Worker | undefined;

/** Has the worker play a slice of a job. Returns the way to disown the result. */
export function sendJob(
  job: Job,
  done: (after: Simulation) => void,
  failed: () => void,
): () => void {
  const { port1, port2 } = new MessageChannel();
  const onError = (): void => {
    worker = undefined;
    failed();
  };
  port1.onmessage = ({ data }) => done(data);
  try {
    worker ??= new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    worker.onerror = onError;
    worker.postMessage(job, [port2]);
  } catch {
    onError();
  }
  return () => {
    port1.onmessage = null;
    port1.close();
  };
}
