import type { ChartSpec } from '@components/charts/spec';
import { totalsSpec } from '@components/charts/totals-spec';
import { movesOf, scoreOf, type GameState, type Move } from '@lib/game';
import { meanWait } from '@lib/probability';
import { judgeTotals } from '@lib/statistics';
import { isHit, numbersFrom, tallyTotals } from '@lib/rules';
import { countOf, formatShort, possessive } from '@lib/text';

export interface ReviewChart {
  title: string;
  summary: string;
  spec: ChartSpec;
}

export function raceChart(state: GameState, names: readonly string[]): ReviewChart {
  const moves = movesOf(state);
  const progress = (seat: number): number[] => {
    let made = 0;
    return [
      0,
      ...moves.map((move) => (made += move.seat === seat ? move.reading.gained.length : 0)),
    ];
  };
  const scores = names.map((name, seat) => `${name} had made ${scoreOf(state, seat)}`);
  return {
    title: 'The race',
    summary: `After ${countOf(moves.length, 'throw')} in all: ${scores.join('; ')}.`,
    spec: {
      labels: numbersFrom(0, moves.length).map(String),
      xTitle: 'Throws',
      yTitle: 'Crossed off',
      yMax: state.rules.goal,
      series: names.map((label, seat) => ({ label, kind: 'steps', values: progress(seat) })),
    },
  };
}

export function waitsChart(moves: readonly Move[], name: string, goal: number): ReviewChart {
  const needs = numbersFrom(1, goal);
  const waits = needs.map((need) => moves.filter((move) => move.need === need).length || null);
  const longest = Math.max(...waits.map(Number));
  const worst = waits.indexOf(longest) + 1;
  const last = moves.at(-1);
  const cutShort = last && !isHit(last.reading) ? ` The wait for ${last.need} was cut short.` : '';
  return {
    title: `${possessive(name)} wait for each number`,
    summary: last
      ? `The longest was ${countOf(longest, 'throw')} for the ${worst}, whose mean is ${formatShort(meanWait(worst).valueOf())}.${cutShort}`
      : 'The game ended before a throw.',
    spec: {
      labels: needs.map(String),
      xTitle: 'Number needed',
      yTitle: 'Throws',
      series: [
        { label: 'This game', kind: 'bars', values: waits },
        { label: 'Mean', kind: 'line', values: needs.map((need) => meanWait(need).valueOf()) },
      ],
    },
  };
}

export function totalsChart(moves: readonly Move[], name: string): ReviewChart {
  const counts = tallyTotals(moves.map(({ dice }) => dice));
  return {
    title: `${possessive(name)} totals`,
    summary: `${countOf(moves.length, 'throw')}. ${judgeTotals(counts)}`,
    spec: totalsSpec('Thrown', counts, true),
  };
}
