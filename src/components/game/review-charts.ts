import type { ChartSpec } from '@components/charts/spec';
import { totalsSpec } from '@components/charts/totals-spec';
import { movesOf, scoreOf, type GameState, type Move } from '@lib/engine';
import { meanWait } from '@lib/probability';
import { judgeTotals } from '@lib/statistics';
import { gainedIn, words, type Player } from '@lib/game';
import {
  isHit,
  lastPlace,
  needAt,
  numbersFrom,
  placesOn,
  kitOf,
  tallyTotals,
  totalsWith,
  type RuleSet,
} from '@lib/rules';
import { joinSentences } from '@lib/language';

interface ReviewChart {
  title: string;
  summary: string;
  spec: ChartSpec;
}

export function raceChart(
  state: GameState,
  players: readonly Player[],
  counter: boolean,
): ReviewChart {
  const moves = movesOf(state);
  const progress = (seat: number): number[] => {
    const made = [0];
    for (const entry of state.log) {
      // A claim counts with the throw that it came from.
      if (entry.type === 'move') made.push(made.at(-1)!);
      if ('seat' in entry && entry.seat === seat) made[made.length - 1]! += gainedIn(entry).length;
    }
    return made;
  };
  const scores = players.map((player, seat) => ({ player, made: scoreOf(state, seat) }));
  const { review } = words;
  return {
    title: review.race,
    summary: review.scores(moves.length, scores),
    spec: {
      labels: numbersFrom(0, moves.length).map(String),
      xTitle: review.axes.throws,
      yTitle: counter ? review.axes.hours : review.axes.made,
      yMax: lastPlace(state.rules),
      series: players.map(({ name }, seat) => ({
        label: name,
        kind: 'steps',
        values: progress(seat),
      })),
    },
  };
}

export function waitsChart(moves: readonly Move[], player: Player, rules: RuleSet): ReviewChart {
  const needs = placesOn(rules).map((place) => needAt(place, rules));
  const waits = placesOn(rules).map(
    (place) => moves.filter((move) => move.place === place).length || null,
  );
  const meanFor = (need: number): number => meanWait(need, rules).valueOf();
  const longest = Math.max(...waits.map(Number));
  const worst = needs[waits.indexOf(longest)]!;
  const last = moves.at(-1);
  const { review } = words;
  const cutShort = last && !isHit(last.reading) ? review.cutShort(last.need) : undefined;
  return {
    title: review.waits(player),
    summary: last
      ? joinSentences([review.longest(longest, worst, meanFor(worst)), cutShort])
      : review.noThrows,
    spec: {
      labels: needs.map(String),
      xTitle: review.axes.need,
      yTitle: review.axes.throws,
      series: [
        { label: review.series.thisGame, kind: 'bars', values: waits },
        { label: review.series.mean, kind: 'line', values: needs.map(meanFor) },
      ],
    },
  };
}

export function totalsChart(moves: readonly Move[], player: Player, rules: RuleSet): ReviewChart {
  const counts = tallyTotals(
    moves.map(({ dice }) => dice),
    totalsWith(kitOf(rules)),
  );
  return {
    title: words.review.totals(player),
    summary: joinSentences([words.status.throws(moves.length), judgeTotals(counts, rules)]),
    spec: totalsSpec(words.review.series.thrown, counts, true, rules),
  };
}
