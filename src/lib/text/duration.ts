import { textWords } from './words';

/** The pace of a family game, assumed wherever throws are turned into minutes. */
export const SECONDS_A_THROW = 10;

/** How long some throws take, to the nearest minute. */
export function minutesFor(throws: number, secondsAThrow: number): number {
  return Math.max(1, Math.round((throws * secondsAThrow) / 60));
}

/** "27 minutes". */
export function formatDuration(throws: number, secondsAThrow: number = SECONDS_A_THROW): string {
  return textWords.minutes(minutesFor(throws, secondsAThrow));
}
