import { assertNeed, type RuleSet } from '@lib/rules';
import { distributionOf, NEGLIGIBLE, type Distribution } from './distribution';
import { needing, takeTurn, turnTable, type AfterTurn } from './turn';
import { hitChance } from './ways';

/** The throws it takes to make one number, counting the hit. */
export function waitDistribution(need: number): Distribution {
  const hit = hitChance(need);
  const chances = [0];
  for (let waiting = 1; waiting > NEGLIGIBLE; waiting *= 1 - hit) chances.push(waiting * hit);
  return distributionOf(chances);
}

/** The turns one player takes to reach the goal, with no round limit. */
export function turnsDistribution(rules: RuleSet, from: number = 1): Distribution {
  assertNeed(from, rules);
  const table = turnTable(rules);
  const chances = [0];
  let player: AfterTurn = { whereabouts: needing(from, rules), finished: 0, unfinished: 1 };
  while (player.unfinished > NEGLIGIBLE) {
    player = takeTurn(player.whereabouts, table);
    chances.push(player.finished);
  }
  return distributionOf(chances);
}

/** The throws one player takes to reach the goal, with no round limit. */
export function throwsDistribution(rules: RuleSet, from: number = 1): Distribution {
  assertNeed(from, rules);
  return turnsDistribution({ ...rules, turn: 'single' }, from);
}
