import { assertPlace, type RuleSet } from '@lib/rules';
import { distributionOf, NEGLIGIBLE, type Distribution } from './distribution';
import { standingAt, takeTurn, turnTable, type AfterTurn } from './turn';
import { hitChance } from './ways';

/** The throws it takes to make one number, counting the hit. */
export function waitDistribution(need: number, rules: RuleSet): Distribution {
  const hit = hitChance(need, rules);
  const chances = [0];
  for (let waiting = 1; waiting > NEGLIGIBLE; waiting *= 1 - hit) chances.push(waiting * hit);
  return distributionOf(chances);
}

/** The turns one player takes to finish, with no round limit. */
export function turnsDistribution(rules: RuleSet, from: number = 1): Distribution {
  assertPlace(from, rules);
  const table = turnTable(rules);
  const chances = [0];
  let player: AfterTurn = { whereabouts: standingAt(from, rules), finished: 0, unfinished: 1 };
  while (player.unfinished > NEGLIGIBLE) {
    player = takeTurn(player.whereabouts, table);
    chances.push(player.finished);
  }
  return distributionOf(chances);
}

/** The throws one player takes to finish, with no round limit. */
export function throwsDistribution(rules: RuleSet, from: number = 1): Distribution {
  assertPlace(from, rules);
  return turnsDistribution({ ...rules, turn: 'single' }, from);
}
