import type { ChartSpec } from '@components/charts/spec';
import { totalsSpec } from '@components/charts/totals-spec';
import { movesOf, scoreOf, type GameState, type Move } from '@lib/engine';
import { meanWait } from '@lib/probability';
import { judgeTotals } from '@lib/statistics';
import { gainedIn } from '@lib/game';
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
import { formatShort } from '@lib/language';
import { countOf } from '@lib/english';
import { possessive } from '@lib/text';

export interface ReviewChart {
  title: string;
  summary: string;
  spec: ChartSpec;
}

export function raceChart(
  state: GameState,
  names: readonly string[],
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
  const scores = names.map((name, seat) => `${name} had made ${scoreOf(state, seat)}`);
  return {
    title: 'The race',
    summary: `After ${countOf(moves.length, 'throw')} in all: ${scores.join('; ')}.`,
    spec: {
      labels: numbersFrom(0, moves.length).map(String),
      xTitle: 'Throws',
      yTitle: counter ? 'Hours moved' : 'Crossed off',
      yMax: lastPlace(state.rules),
      series: names.map((label, seat) => ({ label, kind: 'steps', values: progress(seat) })),
    },
  };
}

export function waitsChart(moves: readonly Move[], name: string, rules: RuleSet): ReviewChart {
  const needs = placesOn(rules).map((place) => needAt(place, rules));
  const waits = placesOn(rules).map(
    (place) => moves.filter((move) => move.place === place).length || null,
  );
  const meanFor = (need: number): number => meanWait(need, rules).valueOf();
  const longest = Math.max(...waits.map(Number));
  const worst = needs[waits.indexOf(longest)]!;
  const last = moves.at(-1);
  const cutShort = last && !isHit(last.reading) ? ` The wait for ${last.need} was cut short.` : '';
  return {
    title: `${possessive(name)} wait for each number`,
    summary: last
      ? `The longest was ${countOf(longest, 'throw')} for the ${worst}, whose mean is ${formatShort(meanFor(worst))}.${cutShort}`
      : 'The game ended before a throw.',
    spec: {
      labels: needs.map(String),
      xTitle: 'Number needed',
      yTitle: 'Throws',
      series: [
        { label: 'This game', kind: 'bars', values: waits },
        { label: 'Mean', kind: 'line', values: needs.map(meanFor) },
      ],
    },
  };
}

export function totalsChart(moves: readonly Move[], name: string, rules: RuleSet): ReviewChart {
  const counts = tallyTotals(
    moves.map(({ dice }) => dice),
    totalsWith(kitOf(rules)),
  );
  return {
    title: `${possessive(name)} totals`,
    summary: `${countOf(moves.length, 'throw')}. ${judgeTotals(counts, rules)}`,
    spec: totalsSpec('Thrown', counts, true, rules),
  };
}
