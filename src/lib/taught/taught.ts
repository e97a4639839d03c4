import * as v from 'valibot';
import { newId } from '@lib/engine';
import type { Device, Format } from '@lib/platform';

/** Kept apart from sessions, because a finished session is tidied away. Plans go by their names. */
export interface Taught {
  readonly finished: readonly string[];
  /** The lesson that was last on the board, and whether that time it reached its end. */
  readonly last?: { readonly plan: string; readonly ended: boolean };
}

/** This device's own record, or one that a backup brought. Those stay apart, so that a restore can be undone. */
export interface TaughtRecord extends Taught {
  readonly id: string;
}

const OWN = 'main';

export const LESSONS_TAUGHT: Format<TaughtRecord> = {
  name: 'lessons-taught',
  schema: v.object({
    id: v.optional(v.string(), OWN),
    finished: v.array(v.string()),
    last: v.optional(v.object({ plan: v.string(), ended: v.boolean() })),
  }),
};

export const NOTHING_TAUGHT: Taught = { finished: [] };

function together(records: readonly TaughtRecord[]): Taught {
  const own = records.find(({ id }) => id === OWN);
  return {
    finished: [...new Set(records.flatMap(({ finished }) => finished))],
    last: own?.last ?? records.find(({ last }) => last)?.last,
  };
}

export function readTaught({ vault }: Device): Taught {
  return together(vault.open(LESSONS_TAUGHT).readAll());
}

/** A backup adds its ticks. It says which lesson is next only on a device that has begun none. */
export function lackingTaught(
  values: readonly TaughtRecord[],
  held: readonly TaughtRecord[],
): TaughtRecord[] {
  const [theirs, ours] = [together(values), together(held)];
  const finished = theirs.finished.filter((plan) => !ours.finished.includes(plan));
  const last = ours.last ? undefined : theirs.last;
  return finished.length > 0 || last ? [{ id: newId(), finished, last }] : [];
}

/** Notes that a lesson has reached this step. Its title is step 0, and merely opening it is no teaching. */
export function noteTaught(device: Device, plan: string, step: number, steps: number): void {
  if (step === 0) return;
  const store = device.vault.open(LESSONS_TAUGHT);
  const { finished } = store.read(OWN) ?? NOTHING_TAUGHT;
  // Classes overrun, and many a lesson is left on its exit question.
  const ended = step >= steps;
  store.write({
    id: OWN,
    finished: ended ? [...new Set([...finished, plan])] : finished,
    last: { plan, ended },
  });
}

/**
 * The lesson of a course to teach now: one left part-way, or else the one after the last, so that a
 * class may start in any week or go round again. After the last of all, it is the first not yet taught.
 */
export function nextLesson(
  course: readonly string[],
  { finished, last }: Taught,
): string | undefined {
  const at = course.indexOf(last?.plan ?? '');
  if (at >= 0 && !last!.ended) return last!.plan;
  return (at >= 0 && course[at + 1]) || course.find((plan) => !finished.includes(plan));
}
