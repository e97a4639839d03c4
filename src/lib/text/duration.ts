import { textWords } from './words';

/** The pace of a family game, assumed wherever throws are turned into minutes. */
export const SECONDS_A_THROW = 10;

/** How long some throws take, to the nearest minute: "27 minutes". */
export function formatDuration(throws: number, secondsAThrow: number = SECONDS_A_THROW): string {
  return textWords.minutes(Math.max(1, Math.round((throws * secondsAThrow) / 60)));
}
