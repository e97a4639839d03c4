import { sum } from '@lib/rules';
import { chanceOfSuchShares, howOften, SUSPICIOUS, UNUSUAL } from '@lib/statistics';
import { formatPercent } from '@lib/language';
import { countOf } from '@lib/english';

export const MAX_GAMES = 1_000_000;

export function nameSeat(seat: number): string {
  return ['1st', '2nd', '3rd'][seat] ?? `${seat + 1}th`;
}

/** Whether these wins alone show that the seats are unequal. It gives no exact figure away. */
export function judgeWins(wins: readonly number[]): string {
  const games = Math.round(sum(wins));
  if (games === 0) return 'Does it help to go first? Have a guess, then play.';
  const most = Math.max(...wins);
  const leaders = wins.filter((count) => count === most).length;
  const who = leaders > 1 ? 'the best seats each' : `the ${nameSeat(wins.indexOf(most))} player`;
  const seen = `In ${countOf(games, 'game')}, ${who} won ${formatPercent(most / games)}.`;
  const chance = chanceOfSuchShares(wins);
  if (chance === undefined) return `${seen} That is too few games to tell.`;
  if (chance === 1) return `${seen} That is as level as they could be.`;
  const verdict =
    chance >= UNUSUAL
      ? 'That could be luck'
      : chance >= SUSPICIOUS
        ? 'That may be more than luck'
        : 'That is more than luck';
  // Among several players and few games, a high chance can be several points out.
  const often = wins.length > 2 && chance > 0.12 ? 'at least 10 times in 100' : howOften(chance);
  return `${seen} ${verdict}: equal players differ this much ${often}.`;
}

export function describeFairness(chances: readonly number[]): string {
  const [first, last] = [chances[0]!, chances.at(-1)!];
  const gap = (Math.max(...chances) - Math.min(...chances)) * chances.length;
  const exact = `The 1st player’s chance is ${formatPercent(first, 2)}, and the ${nameSeat(chances.length - 1)}’s is ${formatPercent(last, 2)}.`;
  if (gap < 1e-4) return `${exact} The game is fair, or too near it to notice.`;
  return `${exact} Going first helps${gap < 0.05 ? ', but only a little' : ''}.`;
}
