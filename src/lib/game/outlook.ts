import type { GameState } from '@lib/engine';
import { expectedThrows, throwsDistribution, turnsDistribution } from '@lib/probability';
import { formatPercent } from '@lib/language';
import { words } from './words';

/** What a solo player can expect from here. */
export function describeOutlook({
  rules,
  places,
  turnsTaken,
  throwsTaken,
  ending,
}: GameState): string {
  if (ending) return words.odds.over;
  const [place] = places;
  if (!rules.rounds) return words.odds.throwsLeft(expectedThrows(rules, place).valueOf());
  const rounds = rules.rounds - turnsTaken;
  // Only under three throws does it matter how much of this turn has gone.
  const chance =
    rules.turn === 'three'
      ? throwsDistribution(rules, place).atMost(3 * rounds - throwsTaken)
      : turnsDistribution(rules, place).atMost(rounds);
  // Rounding leaves a speck of chance where there is none.
  return chance < 1e-14
    ? words.odds.outOfReach(rounds)
    : words.odds.finishing(rounds, formatPercent(chance));
}
