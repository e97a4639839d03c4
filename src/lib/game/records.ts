import {
  compareSolo,
  diceKindOf,
  isSolo,
  OUTCOME_KINDS,
  soloResultsLike,
  soloScore,
  versusResults,
  type Match,
  type Result,
  type SoloResult,
  type VersusResult,
} from '@lib/engine';
import { throwsDistribution } from '@lib/probability';
import { isOrdinaryGame, lastPlace, type RuleSet } from '@lib/rules';
import { formatPercent } from '@lib/language';
import { capitalise, countOf } from '@lib/english';
import { nameStepRule } from '@lib/text';
import type { PlayedMatch } from './store';

function tally(results: readonly VersusResult[]): string {
  const [won, lost, shared] = OUTCOME_KINDS.map(
    (kind) => results.filter(({ outcome }) => outcome === kind).length,
  );
  return `won ${won}, lost ${lost}${shared ? `, shared ${shared}` : ''}`;
}

/** Each rule set has its own record, so a change of rule must not look like losing it. */
export function describeRecord(results: readonly Result[], rules: RuleSet): string {
  const these = versusResults(results, rules);
  const others = versusResults(results).filter((result) => !these.includes(result));
  if (others.length === 0) return `${capitalise(tally(these))} on this device.`;
  const here =
    these.length > 0
      ? `${capitalise(tally(these))} under these rules.`
      : 'No games under these rules yet.';
  return `${here} Under other rules: ${tally(others)}.`;
}

function describeScore({ crossedOff, throws, rules }: SoloResult): string {
  const taken = countOf(throws, 'throw');
  return crossedOff === lastPlace(rules) ? taken : `${countOf(crossedOff, 'number')} in ${taken}`;
}

export function describeBest(best: SoloResult | undefined): string {
  if (!best) return 'No personal best under these rules yet.';
  const dice = best.dice === 'random' ? '' : ` with ${best.dice} dice`;
  return `Personal best${dice}: ${describeScore(best)}.`;
}

/** Why the game on the table will not add to the record, if it will not. */
export function whyUncounted(match: PlayedMatch, over: boolean): string | undefined {
  if (match.recorded && (match.hindsight || !over)) {
    return 'This game was counted when it first ended, and that result stands.';
  }
  if (match.hindsight) return 'Undo was used around a change of rule, so this game is not counted.';
  const dice = diceKindOf(match);
  return dice === 'random' || isSolo(match)
    ? undefined
    : `Games with ${dice} dice are not counted.`;
}

function nameGames(rules: RuleSet): string {
  return isOrdinaryGame(rules)
    ? `games to ${rules.goal} take longer (${nameStepRule(rules)})`
    : 'games under these rules take longer';
}

/** The title and lines that end a solo game. Young children are spared the percentage. */
export function describeSoloEnding(match: Match, results: readonly Result[] | undefined): string[] {
  const score = soloScore(match);
  const { rules, throws, crossedOff } = score;
  const finished = crossedOff === lastPlace(rules);
  const lines = [
    finished ? `Finished in ${describeScore(score)}!` : `Time’s up: ${describeScore(score)}`,
  ];
  if (finished && !match.settings.counter) {
    const slower = formatPercent(throwsDistribution(rules).moreThan(throws));
    lines.push(`${capitalise(slower)} of ${nameGames(rules)}.`);
  }
  if (!results || match.hindsight) return lines;
  const [best] = soloResultsLike(score, results).filter(({ id }) => id !== match.id);
  const beaten = !best || compareSolo(score, best) < 0;
  return [...lines, beaten ? 'That is a new personal best.' : describeBest(best)];
}
