import type { GenericSchema } from 'valibot';
import { joinSentences } from '@lib/language';
import type { Linked } from '@lib/platform';
import type { ActivityTool } from './tool';

export type Way = 'forward' | 'back';

/** One step's words. An activity adds its picture. Screen and voice both render it, so they agree. */
export interface Scene {
  readonly headline: string;
  readonly line?: string;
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
}

export function hasEnded<State>(activity: Activity<State>, state: State, rounds?: number): boolean {
  return activity.hasEnded?.(state, rounds) || activity.step(state, 'forward') === undefined;
}

export function spokenWords({ headline, line }: Scene): string {
  return joinSentences([headline, line]);
}
