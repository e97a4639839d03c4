import type { GameState } from '@lib/engine';
import { expectedThrows, throwsDistribution, turnsDistribution } from '@lib/probability';
import { formatPercent } from '@lib/language';
import { countOf } from '@lib/english';

/** What a solo player can expect from here. */
export function describeOutlook({
  rules,
  places,
  turnsTaken,
  throwsTaken,
  ending,
}: GameState): string {
  if (ending) return 'The game is over.';
  const [place] = places;
  if (!rules.rounds) {
    const throws = countOf(expectedThrows(rules, place).valueOf(), 'more throw');
    return `From here, it takes ${throws} on average to finish.`;
  }
  const rounds = rules.rounds - turnsTaken;
  // Only under three throws does it matter how much of this turn has gone.
  const chance =
    rules.turn === 'three'
      ? throwsDistribution(rules, place).atMost(3 * rounds - throwsTaken)
      : turnsDistribution(rules, place).atMost(rounds);
  // Rounding leaves a speck of chance where there is none.
  return chance < 1e-14
    ? `With ${countOf(rounds, 'round')} left, the clock is out of reach. See how far you can get.`
    : `With ${countOf(rounds, 'round')} left, the chance of finishing is ${formatPercent(chance)}.`;
}
