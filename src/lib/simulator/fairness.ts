import { sum } from '@lib/rules';
import { chiSquaredTail, howOften, SUSPICIOUS, UNUSUAL } from '@lib/statistics';
import { countOf, formatPercent } from '@lib/text';

export const MAX_GAMES = 1_000_000;

/** Pearson's test needs each seat to expect about this many wins. */
const FEWEST_WINS = 5;

export function nameSeat(seat: number): string {
  return ['1st', '2nd', '3rd'][seat] ?? `${seat + 1}th`;
}

/** Whether these wins alone show that the seats are unequal. It gives no exact figure away. */
export function judgeWins(wins: readonly number[]): string {
  const games = Math.round(sum(wins));
  if (games === 0) return 'Does it help to go first? Have a guess, then play.';
  const even = games / wins.length;
  const most = Math.max(...wins);
  const leaders = wins.filter((count) => count === most).length;
  const who = leaders > 1 ? 'the best seats each' : `the ${nameSeat(wins.indexOf(most))} player`;
  const seen = `In ${countOf(games, 'game')}, ${who} won ${formatPercent(most / games)}.`;
  if (even < FEWEST_WINS) return `${seen} That is too few games to tell.`;
  const chance = chiSquaredTail(
    sum(wins.map((count) => (count - even) ** 2 / even)),
    wins.length - 1,
  );
  const verdict =
    chance >= UNUSUAL
      ? 'That could be luck'
      : chance >= SUSPICIOUS
        ? 'That may be more than luck'
        : 'That is more than luck';
  return `${seen} ${verdict}: equal players differ this much ${howOften(chance)}.`;
}

export function describeFairness(chances: readonly number[]): string {
  const [first, last] = [chances[0]!, chances.at(-1)!];
  const gap = (Math.max(...chances) - Math.min(...chances)) * chances.length;
  const exact = `The 1st player’s chance is ${formatPercent(first, 2)}, and the ${nameSeat(chances.length - 1)}’s is ${formatPercent(last, 2)}.`;
  if (gap < 1e-4) return `${exact} The game is fair, or too near it to notice.`;
  return `${exact} Going first helps${gap < 0.05 ? ', but only a little' : ''}.`;
}
