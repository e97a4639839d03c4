import { assertRules, assertWithin, LIMITS, sum, type RuleSet } from '@lib/rules';
import { distributionOf, NEGLIGIBLE, type Distribution } from './distribution';
import { ONE, plus, times, trimmed, ZERO, type Polynomial } from './polynomial';
import { turnTableWithThrows, VANISHED, type TurnTable } from './turn';

/** The throws that a whole game takes, counting every player's. Opening throws are left out. */
export function gameLength(rules: RuleSet, players: number): Distribution {
  assertRules(rules);
  assertWithin('The number of players', players, LIMITS.players);
  const table = turnTableWithThrows(rules);
  const chances: number[] = [];
  const record = ({ lowest, terms }: Polynomial): void =>
    terms.forEach((term, i) => (chances[lowest + i] = (chances[lowest + i] ?? 0) + term));

  // One player's throws so far, by place. Every seat follows the same law.
  let byPlace = table.map((_, place) => (place === 1 ? ONE : ZERO));
  let before = ONE;
  let nobodyFinished = ONE;

  for (let round = 0; round < (rules.rounds ?? Infinity); round++) {
    byPlace = afterTurn(byPlace, table);
    const finished = byPlace.pop()!;
    const after = byPlace.reduce(plus);
    // Seats ahead of the winner have had this round's turn; those behind have not.
    let endings = ZERO;
    nobodyFinished = ONE;
    for (let seat = 0; seat < players; seat++) {
      endings = trimmed(plus(times(endings, before), times(nobodyFinished, finished)), VANISHED);
      nobodyFinished = trimmed(times(nobodyFinished, after), VANISHED);
    }
    record(endings);
    before = after;
    if (sum(nobodyFinished.terms) < NEGLIGIBLE) break;
  }
  record(nobodyFinished);
  return distributionOf(Array.from(chances, (chance) => chance ?? 0));
}

/** The result has one more entry than `byPlace`, for finishing. */
function afterTurn(byPlace: readonly Polynomial[], table: TurnTable<Polynomial>): Polynomial[] {
  const next = [...byPlace.map(() => ZERO), ZERO];
  byPlace.forEach((soFar, from) => {
    const throwsSoFar = trimmed(soFar, VANISHED);
    if (throwsSoFar.terms.length === 0) return;
    for (const { place, chance } of table[from]!) {
      next[place] = plus(next[place]!, times(throwsSoFar, chance));
    }
  });
  return next;
}
