import Fraction from 'fraction.js';
import { lastPlace, needAt, sum, type RuleSet } from '@lib/rules';
import { NEGLIGIBLE } from './distribution';
import { meanWait } from './expected';
import { standingAt, takeTurn, turnTable, type TurnTable } from './turn';
import { winChances } from './win-chances';

export interface TwoPlayerFinish {
  /** The chance that both players come to need the last number. */
  readonly bothNeedLast: number;
  /** The chance that whoever first reaches the last number, or runs past it, goes on to win. */
  readonly firstThereWins: number;
  /** Once both need it, the chance that the next to throw wins. */
  readonly nextWinsOnceLevel: Fraction;
}

/** How a two-player game ends, at one throw a turn and with no round limit. */
export function twoPlayerFinish(given: RuleSet): TwoPlayerFinish {
  const rules: RuleSet = { ...given, turn: 'single', rounds: undefined };
  const table = turnTable(rules);
  const last = lastPlace(rules);
  const lastHit = meanWait(needAt(last, rules), rules).inverse();
  const chaserAt = chaserWhenFirstArrives(rules, table);
  const drawsLevel = chancesOfDrawingLevel(table, 1 - lastHit.valueOf());
  const overPlaces = (chanceFrom: (place: number) => number): number =>
    sum(chaserAt.map((chance, place) => (chance > 0 ? chance * chanceFrom(place) : 0)));
  return {
    bothNeedLast: overPlaces((place) => drawsLevel[place]!),
    firstThereWins: 1 - overPlaces((place) => winChances(rules, [place, last])[0]!),
    // Win now, or miss and become the one who waits: w = p + (1 − p)(1 − w), so w = 1 / (2 − p).
    nextWinsOnceLevel: new Fraction(2).sub(lastHit).inverse(),
  };
}

/** The chance that one player stops at the last place first, with the other at each place. */
function chaserWhenFirstArrives(rules: RuleSet, table: TurnTable): number[] {
  const last = lastPlace(rules);
  const players = [standingAt(1, rules), standingAt(1, rules)];
  const chaserAt = table.map(() => 0);
  for (let seat = 0; sum(players[1 - seat]!) > NEGLIGIBLE; seat = 1 - seat) {
    const { whereabouts } = takeTurn(players[seat]!, table);
    players[1 - seat]!.forEach(
      (chance, place) => (chaserAt[place]! += whereabouts[last]! * chance),
    );
    players[seat] = [...whereabouts.slice(0, last), 0];
  }
  return chaserAt;
}

/** By place: the chance that a chaser, about to throw, joins the leader at the last place. */
function chancesOfDrawingLevel(table: TurnTable, leaderMisses: number): number[] {
  const last = table.length - 1;
  const chances = table.map(() => 0);
  for (let from = last - 1; from >= 1; from--) {
    let again = 0;
    for (const { place, chance } of table[from]!) {
      if (place === from) again += chance * leaderMisses;
      else if (place === last) chances[from]! += chance;
      else if (place < last) chances[from]! += chance * leaderMisses * chances[place]!;
    }
    chances[from]! /= 1 - again;
  }
  return chances;
}
