import { assertRules, assertWithin, LIMITS, sum, type RuleSet } from '@lib/rules';
import { distributionOf, NEGLIGIBLE, type Distribution } from './distribution';
import { ONE, plus, times, ZERO, type Polynomial } from './polynomial';
import { turnTable, type TurnTable } from './turn';

/** The throws that a whole game takes, counting every player's. Opening throws are left out. */
export function gameLength(rules: RuleSet, players: number): Distribution {
  assertRules(rules);
  assertWithin('The number of players', players, LIMITS.players);
  const table = turnTable(rules);
  const chances: number[] = [];
  const record = ({ lowest, terms }: Polynomial): void =>
    terms.forEach((term, i) => (chances[lowest + i] = (chances[lowest + i] ?? 0) + term));

  // One player's throws so far, by the number they need. Every seat follows the same law.
  let byNeed = table.map((_, need) => (need === 1 ? ONE : ZERO));
  let before = ONE;
  let nobodyFinished = ONE;

  for (let round = 0; round < (rules.rounds ?? Infinity); round++) {
    byNeed = afterTurn(byNeed, table);
    const finished = byNeed.pop()!;
    const after = byNeed.reduce(plus);
    // Seats ahead of the winner have had this round's turn; those behind have not.
    let endings = ZERO;
    nobodyFinished = ONE;
    for (let seat = 0; seat < players; seat++) {
      endings = plus(times(endings, before), times(nobodyFinished, finished));
      nobodyFinished = times(nobodyFinished, after);
    }
    record(endings);
    before = after;
    if (sum(nobodyFinished.terms) < NEGLIGIBLE) break;
  }
  record(nobodyFinished);
  return distributionOf(Array.from(chances, (chance) => chance ?? 0));
}

/** The result has one more entry than `byNeed`, for reaching the goal. */
function afterTurn(byNeed: readonly Polynomial[], table: TurnTable): Polynomial[] {
  const next = [...byNeed.map(() => ZERO), ZERO];
  byNeed.forEach((throwsSoFar, from) => {
    for (const { need, throws, chance } of table[from]!) {
      next[need] = plus(next[need]!, times(throwsSoFar, { lowest: throws, terms: [chance] }));
    }
  });
  return next;
}
