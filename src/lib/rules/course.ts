import { numbersFrom } from './range';
import type { RuleSet } from './rule-set';

/**
 * The numbers to be made, in order. A player's place counts along it from 1, and the needed
 * number is what stands there. They are equal on the way up; in Centennial, place 13 needs 11.
 */
export type Course = Pick<RuleSet, 'goal' | 'back'>;

export function lastPlace({ goal, back }: Course): number {
  return back ? 2 * goal - 1 : goal;
}

export function placesOn(course: Course): number[] {
  return numbersFrom(1, lastPlace(course));
}

/** A player who has finished stands one place past the last. */
export function hasFinished(place: number, course: Course): boolean {
  return place > lastPlace(course);
}

export function isOnWayBack(place: number, { goal, back }: Course): boolean {
  return Boolean(back) && place > goal;
}

/** The number needed at a place. For a player who has finished, it is one more than the goal. */
export function needAt(place: number, course: Course): number {
  if (hasFinished(place, course)) return course.goal + 1;
  return isOnWayBack(place, course) ? 2 * course.goal - place : place;
}

/** Where a number is needed: on the way up, or on the way back. */
export function placeOf(need: number, course: Course, wayBack: boolean = false): number {
  return wayBack && course.back ? 2 * course.goal - need : need;
}

/** How many numbers a player has made to reach a place. */
export function scoreAt(place: number): number {
  return place - 1;
}
