import type { AnyThrow, Kit } from '@lib/rules';
import type { Tool } from '@lib/stage';
import type { Lesson, LessonSetup } from './lesson';
import type { LessonValues } from './link';
import type { Scene } from './scene';

/** What an activity's tools can ask of the page. */
export interface Desk {
  change(part: Partial<Lesson>): void;
  chooseDice(): void;
}

export interface Picking {
  readonly kit: Kit;
  /** The second die is to be the missing number, and perhaps of a fixed `total`. */
  readonly hidesSecond?: boolean;
  readonly total?: number;
  /** Picked dice take the place of those on the table. */
  readonly replaces: boolean;
  /** The next step would throw dice that nobody has chosen. */
  readonly due: boolean;
}

export type SettingsPart = 'teams' | 'table' | 'rules' | 'flash' | 'realDice';

/** All that differs from one activity to the next. */
export interface Activity {
  readonly name: string;
  /** Each gives undefined at its end of the activity. */
  forward(lesson: Lesson): Lesson | undefined;
  back(lesson: Lesson): Lesson | undefined;
  scene(lesson: Lesson): Scene;
  /** The link settings that set it up as it is now. */
  link(lesson: Lesson): LessonValues;
  /** What a link's throws must be, if this one will not do. */
  whyNotThrow?(setup: LessonSetup, dice: AnyThrow): string | undefined;
  tools(lesson: Lesson, scene: Scene, desk: Desk): Tool[];
  /** What losing it would waste: so many steps, and those in words. */
  work(lesson: Lesson): { steps: number; told: string };
  /** What the Settings dialog offers. */
  readonly settings: readonly SettingsPart[];
  /** Takes a throw that the teacher or a child has picked. */
  choose(lesson: Lesson, dice: AnyThrow): Lesson;
  /** For an activity that throws dice: how the teacher picks them instead. */
  picking?(lesson: Lesson): Picking;
}
