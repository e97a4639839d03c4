import type { ComponentProps, JSX } from 'preact';
import { allThrows, needAt, readingAt, totalOf, type AnyThrow, type RuleSet } from '@lib/rules';
import { formatNumber } from '@lib/language';
import { aNumber } from '@lib/english';
import { labelThrow } from '@lib/text';
import { ThrowGrid, type Cell } from './ThrowGrid';

type Props = Omit<ComponentProps<typeof ThrowGrid>, 'describe' | 'label'> & {
  place: number;
  rules: RuleSet;
  label?: string;
};

/** What a throw does for a player at a place, as a square of the grid. */
export function readingCell(place: number, dice: AnyThrow, rules: RuleSet): Cell {
  const reading = readingAt(place, dice, rules);
  const { kind } = reading;
  // Only two dice have one total that matters.
  const total = dice.length === 2 ? totalOf(dice) : undefined;
  const captions = { miss: total, single: total && 'die', total: `= ${total}`, doubleStep: 'two' };
  return {
    name: labelThrow(dice, reading),
    tone: kind,
    mark: kind === 'miss' ? undefined : kind === 'doubleStep' ? 'ticks' : 'tick',
    caption: captions[kind],
  };
}

/** Every throw, marked with what it does for a player at a place. */
export function ReadingGrid({ place, rules, label, ...grid }: Props): JSX.Element {
  const throws = formatNumber(allThrows(rules).length);
  return (
    <ThrowGrid
      {...grid}
      rules={rules}
      label={label ?? `The ${throws} throws, when you need ${aNumber(needAt(place, rules))}`}
      describe={(dice) => readingCell(place, dice, rules)}
    />
  );
}
