import { playSlice, type Job, type Trials } from '@lib/simulator';

/** The page cannot answer a tap while it plays, so its slices are shorter than the worker's. */
const PAGE_SLICE_MS = 20;

let worker: Worker | undefined;
/** A sandboxed iframe with no origin of its own may not start one, for instance. */
let workerFailed = false;

/** Has a slice of a job played, by the worker if possible. Returns the way to disown the result. */
export function sendJob<T extends Trials>(job: Job<T>, done: (after: T) => void): () => void {
  const { port1, port2 } = new MessageChannel();
  let wanted = true;
  const playInPage = (): void => {
    workerFailed = true;
    setTimeout(() => wanted && done(playSlice(job, PAGE_SLICE_MS)));
  };
  const playInWorker = (): void => {
    try {
      worker ??= new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
      worker.onerror = playInPage;
      port1.onmessage = ({ data }) => wanted && done(data);
      worker.postMessage(job, [port2]);
    } catch {
      playInPage();
    }
  };
  if (workerFailed) playInPage();
  else playInWorker();
  return () => {
    wanted = false;
    port1.close();
  };
}
