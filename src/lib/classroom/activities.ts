import type { AnyThrow } from '@lib/rules';
import { menuOf, type Tool } from '@lib/stage';
import type { Activity, Desk } from './activity';
import { ADDING } from './adding-activity';
import { ACTIVITY_KEYS, type ActivityKey } from './choices';
import { HUNT } from './hunt-activity';
import type { Lesson } from './lesson';
import { RACE } from './race-activity';
import type { Scene } from './scene';
import { throwIdOf } from './sum-scene';

export const ACTIVITIES: Record<ActivityKey, Activity> = { race: RACE, add: ADDING, ways: HUNT };

export function activityOf({ activity }: Lesson): Activity {
  return ACTIVITIES[activity];
}

export function sceneOf(lesson: Lesson): Scene {
  return activityOf(lesson).scene(lesson);
}

/** A swap belongs to one throw, so the next starts the usual way round. */
function unswapped(from: Lesson, to: Lesson): Lesson {
  const moved = from.swapped && throwIdOf(sceneOf(from)) !== throwIdOf(sceneOf(to));
  return moved ? { ...to, swapped: false } : to;
}

/** The lesson one step on or back, or undefined at either end. */
export function stepLesson(lesson: Lesson, forward: boolean): Lesson | undefined {
  const next = activityOf(lesson)[forward ? 'forward' : 'back'](lesson);
  return next && unswapped(lesson, next);
}

export function chooseDice(lesson: Lesson, dice: AnyThrow): Lesson {
  return unswapped(lesson, activityOf(lesson).choose(lesson, dice));
}

/** Whether the next step waits for real dice to be tapped in. */
export function wantsRealDice(lesson: Lesson): boolean {
  return lesson.race.settings.realDice && !!activityOf(lesson).picking?.(lesson).due;
}

export function toolsOf(lesson: Lesson, scene: Scene, desk: Desk): Tool[] {
  const names = Object.fromEntries(ACTIVITY_KEYS.map((key) => [key, ACTIVITIES[key].name]));
  const menu = menuOf(
    'Activity',
    names as Record<ActivityKey, string>,
    lesson.activity,
    (activity) => desk.change({ activity, swapped: false }),
  );
  const begun = !!stepLesson(lesson, false);
  return [{ ...menu, folded: begun }, ...activityOf(lesson).tools(lesson, scene, desk)];
}
