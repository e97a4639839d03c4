import type { GenericSchema } from 'valibot';
import { joinSentences } from '@lib/language';
import type { Linked } from '@lib/platform';
import type { ActivityTool } from './tool';

export type Way = 'forward' | 'back';

/** Far beyond any lesson, and few enough that a damaged count cannot hang the page. */
export const MOST_STEPS = { min: 0, max: 20_000 };

/** One step's words. An activity adds its picture. Screen and voice both render it, so they agree. */
export interface Scene {
  readonly headline: string;
  readonly line?: string;
  /** Where we are, such as the round. */
  readonly context?: string;
  /** What the teacher has set up for later. */
  readonly note?: string;
  /** Which sum of two numbers this is, for a teacher to mark. Never for showing. */
  readonly fact?: readonly [number, number];
  /** What the next press will do. Undefined at the end. */
  readonly forward?: string;
}

/** One thing on the stage that a clicker steps through. It knows nothing of keys, storage or pages. */
export interface Activity<State, Shown extends Scene = Scene> {
  /** Reading a link starts it. The settings are the same in an address and in a plan. */
  readonly link: Linked<State>;
  /** The state is plain data, so that it can be saved and sent to another window. */
  readonly schema: GenericSchema<unknown, State>;
  /** Undefined at either end. Back undoes forward, and forward again finds the same dice. */
  step(state: State, way: Way): State | undefined;
  scene(state: State): Shown;
  tools(state: State): ActivityTool<State>[];
  /** The panel that must be answered in place of the next step, such as for real dice. */
  waitsFor?(state: State): string | undefined;
  /**
   * For one that can go on for ever: whether it has run its course, or has just finished so many
   * `rounds`, such as sums.
   */
  hasEnded?(state: State, rounds?: number): boolean;
  /** For the teacher's eyes only: the answer to what is being asked. */
  answer?(state: State): string | undefined;
  /** For one that deals sums: the state with one more of the same kind to come. */
  oneMore?(state: State): State;
  /** For a list of saves: the steps that losing it would waste, and what it holds, then how far. */
  work?(state: State): { steps: number; told: string[] };
}

export function hasEnded<State>(activity: Activity<State>, state: State, rounds?: number): boolean {
  return activity.hasEnded?.(state, rounds) || activity.step(state, 'forward') === undefined;
}

export function spokenWords({ headline, line }: Scene): string {
  return joinSentences([headline, line]);
}
