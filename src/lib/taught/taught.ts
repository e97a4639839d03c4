import * as v from 'valibot';
import type { Device, Format } from '@lib/platform';

/** Kept apart from sessions, because a finished session is tidied away. Plans go by their names. */
export interface Taught {
  readonly finished: readonly string[];
  /** The lesson that was last on the board, and whether that time it reached its end. */
  readonly last?: { readonly plan: string; readonly ended: boolean };
}

const FORMAT: Format<Taught> = {
  name: 'lessons-taught',
  schema: v.object({
    finished: v.array(v.string()),
    last: v.optional(v.object({ plan: v.string(), ended: v.boolean() })),
  }),
};

export const NOTHING_TAUGHT: Taught = { finished: [] };

export function readTaught({ vault }: Device): Taught {
  return vault.open(FORMAT).read() ?? NOTHING_TAUGHT;
}

/** Notes that a lesson has reached this step. Its title is step 0, and merely opening it is no teaching. */
export function noteTaught(device: Device, plan: string, step: number, steps: number): void {
  if (step === 0) return;
  const { finished } = readTaught(device);
  // Classes overrun, and many a lesson is left on its exit question.
  const ended = step >= steps;
  device.vault.open(FORMAT).write({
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
