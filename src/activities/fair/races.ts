import { roomAbove, seenBesideExact, type ChartSpec } from '@components/charts/spec';
import { useTrials } from '@components/trials/use-trials';
import { joinSentences } from '@lib/language';
import { startRaces, type Races } from '@lib/simulator';
import { judgeWins } from '@lib/statistics';
import { setupKey, type Fair } from './fair';
import { words } from './words';

/** The races that a state stands for, as far as they have been played. */
export function useRaces(fair: Fair, paused?: boolean): Races {
  const { rules, players, seed, size } = fair;
  const start = (): Races => startRaces(rules, players, seed);
  return useTrials(`${seed} ${setupKey(fair)}`, start, size, paused);
}

export function describeRaces({ wins, runs }: Pick<Races, 'wins' | 'runs'>): string {
  if (runs === 0) return words.guess;
  const most = Math.max(...wins);
  const seen =
    wins.indexOf(most) === wins.lastIndexOf(most)
      ? words.won(runs, wins.indexOf(most) + 1, most / runs)
      : words.bestEachWon(runs, most / runs);
  return joinSentences([seen, judgeWins(wins)]);
}

/** With no table beside it, a chart is `figured`: each bar's label gives its share. */
export function winsSpec(
  { wins, runs }: Races,
  exact?: readonly number[],
  figured?: boolean,
): ChartSpec {
  const { chart } = words;
  const shares = wins.map((count) => (runs > 0 ? count / runs : null));
  return {
    labels: shares.map((share, at) =>
      figured && share !== null ? chart.seatWithShare(at + 1, share) : chart.seat(at + 1),
    ),
    xTitle: chart.order,
    yTitle: chart.share,
    series: seenBesideExact(chart.simulated, shares, exact ?? false),
    yMax: roomAbove(1 / wins.length),
    percent: true,
    labelEvery: 1,
  };
}
