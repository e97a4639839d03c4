import Fraction from 'fraction.js';
import { STANDARD_RULES } from '@lib/rules';
import { NEGLIGIBLE } from './distribution';
import { meanWait } from './expected';
import { needing, takeTurn, turnTable } from './turn';
import { winChances } from './win-chances';

export interface TwoPlayerFinish {
  /** The chance that both players come to need the 12. */
  readonly bothNeedLast: number;
  /** The chance that whoever needs the 12 first goes on to win. */
  readonly firstThereWins: number;
  /** Once both need it, the chance that the next to throw wins. */
  readonly nextWinsOnceLevel: Fraction;
}

/** How a standard two-player game ends. */
export function twoPlayerFinish(): TwoPlayerFinish {
  const rules = STANDARD_RULES;
  const last = rules.goal;
  // Coming to need the 12 is finishing a game to 11.
  const approach = { ...rules, goal: last - 1 };
  const table = turnTable(approach);
  const players = [needing(1, approach), needing(1, approach)];
  const chaserNeeds = players[0]!.map(() => 0);

  for (let seat = 0, unfinished = 1; unfinished > NEGLIGIBLE; seat = 1 - seat) {
    const after = takeTurn(players[seat]!, table);
    players[1 - seat]!.forEach((chance, need) => (chaserNeeds[need]! += after.finished * chance));
    players[seat] = after.whereabouts;
    unfinished = after.unfinished;
  }

  // The chaser throws next. They can win only by drawing level first, with the leader to throw.
  const chaserWins = chaserNeeds.reduce(
    (total, chance, need) => (need > 0 ? total + chance * winChances(rules, [need, last])[0]! : 0),
    0,
  );
  // Win now, or miss and become the one who waits: w = p + (1 − p)(1 − w), so w = 1 / (2 − p).
  const nextWinsOnceLevel = new Fraction(2).sub(meanWait(last).inverse()).inverse();
  return {
    bothNeedLast: chaserWins / (1 - nextWinsOnceLevel.valueOf()),
    firstThereWins: 1 - chaserWins,
    nextWinsOnceLevel,
  };
}
