import {
  compareSolo,
  diceKindOf,
  isSolo,
  soloResultsLike,
  soloScore,
  versusResults,
  type Match,
  type Outcome,
  type Result,
  type SoloResult,
  type VersusResult,
} from '@lib/engine';
import { throwsDistribution } from '@lib/probability';
import { isOrdinaryGame, lastPlace, type RuleSet } from '@lib/rules';
import { formatPercent, joinSentences } from '@lib/language';
import { nameStepRule } from '@lib/text';
import type { PlayedMatch } from './store';
import { words, type Score, type Tally } from './words';

function tally(results: readonly VersusResult[]): Tally {
  const count = (kind: Outcome): number => results.filter(({ outcome }) => outcome === kind).length;
  return { won: count('won'), lost: count('lost'), shared: count('shared') };
}

/** Each rule set has its own record, so a change of rule must not look like losing it. */
export function describeRecord(results: readonly Result[], rules: RuleSet): string {
  const these = versusResults(results, rules);
  const others = versusResults(results).filter((result) => !these.includes(result));
  const { records } = words;
  if (others.length === 0) return records.onDevice(tally(these));
  return joinSentences([
    these.length > 0 ? records.underTheseRules(tally(these)) : records.noneUnderTheseRules,
    records.underOtherRules(tally(others)),
  ]);
}

function scoreIn({ crossedOff, throws, rules }: SoloResult): Score {
  return { throws, numbers: crossedOff === lastPlace(rules) ? undefined : crossedOff };
}

export function describeBest(best: SoloResult | undefined): string {
  return best ? words.records.best(scoreIn(best), best.dice) : words.records.noBest;
}

/** Why the game on the table will not add to the record, if it will not. */
export function whyUncounted(match: PlayedMatch, over: boolean): string | undefined {
  if (match.recorded && (match.hindsight || !over)) return words.records.stands;
  if (match.hindsight) return words.records.hindsight;
  const dice = diceKindOf(match);
  return dice === 'random' || isSolo(match) ? undefined : words.records.uncounted[dice];
}

/** The title and lines that end a solo game. Young children are spared the percentage. */
export function describeSoloEnding(match: Match, results: readonly Result[] | undefined): string[] {
  const score = soloScore(match);
  const { rules, throws, crossedOff } = score;
  const finished = crossedOff === lastPlace(rules);
  const { ending } = words;
  const lines = [finished ? ending.finished(throws) : ending.timeUp(scoreIn(score))];
  if (finished && !match.settings.counter) {
    const slower = formatPercent(throwsDistribution(rules).moreThan(throws));
    lines.push(
      isOrdinaryGame(rules)
        ? ending.slowerGames(slower, rules.goal, nameStepRule(rules))
        : ending.slowerOtherGames(slower),
    );
  }
  if (!results || match.hindsight) return lines;
  const [best] = soloResultsLike(score, results).filter(({ id }) => id !== match.id);
  const beaten = !best || compareSolo(score, best) < 0;
  return [...lines, beaten ? ending.newBest : describeBest(best)];
}
