import {
  compareSolo,
  diceKindOf,
  OUTCOME_KINDS,
  soloResultsLike,
  soloScore,
  type Match,
  type Result,
  type SoloResult,
  type VersusResult,
} from '@lib/game';
import { throwsDistribution } from '@lib/probability';
import { countOf, formatPercent, nameStepRule } from '@lib/text';

/** "Won 3, lost 2 on this device". */
export function describeRecord(results: readonly VersusResult[]): string {
  const [won, lost, shared] = OUTCOME_KINDS.map(
    (kind) => results.filter(({ outcome }) => outcome === kind).length,
  );
  return `Won ${won}, lost ${lost}${shared ? `, shared ${shared}` : ''} on this device.`;
}

function describeScore({ crossedOff, throws, rules }: SoloResult): string {
  const taken = countOf(throws, 'throw');
  return crossedOff === rules.goal ? taken : `${countOf(crossedOff, 'number')} in ${taken}`;
}

export function describeBest(best: SoloResult | undefined): string {
  if (!best) return 'No personal best under these rules yet.';
  const dice = best.dice === 'random' ? '' : ` with ${best.dice} dice`;
  return `Personal best${dice}: ${describeScore(best)}.`;
}

/** Why a game against the computer stays out of the record, if it does. */
export function whyUncounted(match: Match): string | undefined {
  if (match.hindsight) return 'Undo was used around a change of rule, so this game is not counted.';
  const dice = diceKindOf(match);
  return dice === 'random' ? undefined : `Games with ${dice} dice are not counted.`;
}

/** The title and lines that end a solo game. */
export function describeSoloEnding(match: Match, results: readonly Result[] | undefined): string[] {
  const score = soloScore(match);
  const { rules, throws, crossedOff } = score;
  const finished = crossedOff === rules.goal;
  const lines = finished
    ? [
        `Finished in ${describeScore(score)}!`,
        `${formatPercent(throwsDistribution(rules).moreThan(throws))} of games to ${rules.goal} take longer (${nameStepRule(rules)}).`,
      ]
    : [`Time’s up: ${describeScore(score)}`];
  if (!results || match.hindsight) return lines;
  const [best] = soloResultsLike(score, results).filter(({ id }) => id !== match.id);
  const beaten = !best || compareSolo(score, best) < 0;
  return [...lines, beaten ? 'That is a new personal best.' : describeBest(best)];
}
