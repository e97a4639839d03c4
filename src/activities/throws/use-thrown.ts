import { useMemo } from 'preact/hooks';
import type { ChartProps } from '@components/charts/Chart';
import { useDiceResults } from '@components/records/use-dice-results';
import { poolTotals } from '@lib/dice-results';
import {
  countTotals,
  followEvent,
  followTallies,
  throwSample,
  type Proportion,
} from '@lib/experiment';
import { currentLocale } from '@lib/language';
import { allThrows, hasStandardDice, sum, totalOf, type AnyThrow } from '@lib/rules';
import { settlingChart, totalsChart } from './charts';
import type { Throws } from './throws';
import { words } from './words';

export interface Thrown {
  readonly latest: { readonly dice?: AnyThrow; readonly caption: string };
  readonly totals: ChartProps;
  readonly settling: ChartProps;
  readonly seen: Proportion;
  /** How many throws the class has that could go on these charts, and whether they are on. */
  readonly ours: { readonly throws: number; readonly shown: boolean; readonly seen?: Proportion };
}

/** The throws that a state stands for, beside the class's own. */
export function useThrown(state: Throws): Thrown {
  const { rules, seed, sample, size, event, withOurs } = state;
  const kept = useDiceResults();
  const outcomes = useMemo(
    () => throwSample(rules, seed, sample, size),
    [rules, seed, sample, size],
  );
  const counts = useMemo(() => countTotals(outcomes, rules), [outcomes]);
  const track = useMemo(() => followEvent(outcomes, event, rules), [outcomes, event]);

  return useMemo(() => {
    const dice = allThrows(rules)[outcomes[size - 1]!];
    const results = (hasStandardDice(rules) && kept.get('totals')) || [];
    const pooled = poolTotals(results);
    const shown = withOurs && sum(pooled) > 0;
    const tallies = results.map(({ values }) => values);
    const ourTrack = shown ? followTallies(tallies, event) : undefined;
    return {
      latest: { dice, caption: dice ? words.total(totalOf(dice)) : words.guess },
      totals: totalsChart(state, counts, shown ? pooled : undefined),
      settling: settlingChart(state, track, ourTrack),
      seen: track.at(-1) ?? { hits: 0, throws: 0 },
      ours: { throws: sum(pooled), shown, seen: ourTrack?.at(-1) },
    };
  }, [state, kept, currentLocale()]);
}
