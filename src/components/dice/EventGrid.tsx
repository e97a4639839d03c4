import type { ComponentProps, JSX } from 'preact';
import { readingCell } from './ReadingGrid';
import { ThrowGrid, type Cell } from './ThrowGrid';
import { nameEvent } from '@lib/events';
import { happens, outcomesOf, type ThrowEvent } from '@lib/probability';
import { totalOf, type AnyThrow, type RuleSet } from '@lib/rules';
import { nameThrow } from '@lib/text';
import { words } from './words';

type Props = Omit<ComponentProps<typeof ThrowGrid>, 'describe' | 'label'> & {
  event: ThrowEvent;
  rules: RuleSet;
  /** If given, other throws are left unmarked. */
  judged?: ReadonlySet<AnyThrow>;
};

/** Every throw, with a tick wherever an event happens. */
export function EventGrid({ event, rules, judged, ...grid }: Props): JSX.Element {
  const describe = (dice: AnyThrow): Cell => {
    if (judged && !judged.has(dice)) return { name: nameThrow(dice), tone: 'plain' };
    if (event.kind === 'number') return readingCell(event.value, dice, rules);
    const caption = event.kind === 'total' || event.kind === 'even' ? totalOf(dice) : undefined;
    return happens(event, dice)
      ? { name: words.grid.hit(dice), tone: 'total', mark: 'tick', caption }
      : { name: words.grid.miss(dice), tone: 'miss', caption };
  };
  const label = words.grid.forEvent(outcomesOf(rules), nameEvent(event));
  return <ThrowGrid {...grid} rules={rules} label={label} describe={describe} />;
}
