import { assertPlace, assertWithin, lastPlace, LIMITS, sum, type RuleSet } from '@lib/rules';
import { NEGLIGIBLE } from './distribution';
import { ONE, times } from './polynomial';
import { standingAt, takeTurn, turnTable, type Whereabouts } from './turn';

/** Where play stands, when it is not at the very start of a turn with every round to come. */
export interface Moment {
  /** Throws that the player about to throw has already taken in this turn. */
  readonly throwsTaken?: number;
  /** Turns completed so far, by all the players together. */
  readonly turnsTaken?: number;
}

/**
 * Each player's chance of winning. `places` is in turn order, starting with whoever throws next.
 * A shared win is split equally, so the chances sum to 1.
 */
export function winChances(
  rules: RuleSet,
  places: readonly number[],
  { throwsTaken = 0, turnsTaken = 0 }: Moment = {},
): number[] {
  assertWithin('The number of players', places.length, LIMITS.players);
  for (const place of places) assertPlace(place, rules);
  const turnsInAll = (rules.rounds ?? Infinity) * places.length;
  const mostThrows = { single: 0, three: 2, rollOn: lastPlace(rules) - 1 }[rules.turn];
  assertWithin('throwsTaken', throwsTaken, { min: 0, max: mostThrows });
  assertWithin('turnsTaken', turnsTaken, { min: 0, max: turnsInAll });

  const wholeTurn = turnTable(rules);
  const firstTurn = throwsTaken > 0 ? turnTable(rules, throwsTaken) : wholeTurn;
  const players = places.map((place) => standingAt(place, rules));
  const unfinished = places.map(() => 1);
  const wins = places.map(() => 0);

  // Players never affect each other, so each is followed alone and their chances multiply.
  for (let turn = 0; turnsTaken + turn < turnsInAll; turn++) {
    const seat = turn % places.length;
    const after = takeTurn(players[seat]!, turn === 0 ? firstTurn : wholeTurn);
    const othersUnfinished = unfinished.reduce(
      (product, chance, other) => (other === seat ? product : product * chance),
      1,
    );
    wins[seat]! += after.finished * othersUnfinished;
    players[seat] = after.whereabouts;
    unfinished[seat] = after.unfinished;
    if (after.unfinished * othersUnfinished < NEGLIGIBLE) return wins;
  }
  return wins.map((chance, seat) => chance + shareOfLead(players, seat));
}

/** A seat's expected share of the win when the rounds run out with nobody at the goal. */
function shareOfLead(players: readonly Whereabouts[], seat: number): number {
  const rivals = players.filter((_, other) => other !== seat);
  const shares = players[seat]!.map((chance, place) => {
    // Term k is the chance that k rivals are level and the rest behind.
    const level = rivals
      .map((rival) => ({ lowest: 0, terms: [sum(rival.slice(0, place)), rival[place]!] }))
      .reduce(times, ONE);
    return chance * sum(level.terms.map((term, ties) => term / (ties + 1)));
  });
  return sum(shares);
}
