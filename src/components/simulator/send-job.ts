import { offPage } from '@components/ui/off-page';
import { playSlice, type Job, type Trials } from '@lib/simulator';

/** The page cannot answer a tap while it plays, so its slices are shorter than the worker's. */
const PAGE_SLICE_MS = 20;

/** Has a slice of a job played. What comes back is of the kind that was sent. */
export const sendJob = offPage(
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  (job: Job) => playSlice(job, PAGE_SLICE_MS),
) as <T extends Trials>(job: Job<T>, done: (after: T) => void) => () => void;
