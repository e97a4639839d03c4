import type { ComponentProps, JSX } from 'preact';
import { allThrows, needAt, readingAt, totalOf, type AnyThrow, type RuleSet } from '@lib/rules';
import { labelThrow } from '@lib/text';
import { ThrowGrid, type Cell } from './ThrowGrid';
import { words } from './words';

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
  const captions = {
    miss: total,
    single: total && words.grid.byDie,
    total: `= ${total}`,
    doubleStep: words.grid.byBoth,
  };
  return {
    name: labelThrow(dice, reading),
    tone: kind,
    mark: kind === 'miss' ? undefined : kind === 'doubleStep' ? 'ticks' : 'tick',
    caption: captions[kind],
  };
}

/** Every throw, marked with what it does for a player at a place. */
export function ReadingGrid({ place, rules, label, ...grid }: Props): JSX.Element {
  return (
    <ThrowGrid
      {...grid}
      rules={rules}
      label={label ?? words.grid.forNeed(allThrows(rules).length, needAt(place, rules))}
      describe={(dice) => readingCell(place, dice, rules)}
    />
  );
}
