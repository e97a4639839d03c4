import type { ComponentProps, JSX } from 'preact';
import { readingCell } from './ReadingGrid';
import { ThrowGrid, type Cell } from './ThrowGrid';
import { nameEvent } from '@lib/events';
import { happens, outcomesOf, type ThrowEvent } from '@lib/probability';
import { totalOf, type AnyThrow, type RuleSet } from '@lib/rules';
import { formatNumber } from '@lib/language';
import { nameThrow } from '@lib/text';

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
      ? { name: `${nameThrow(dice)}: hit`, tone: 'total', mark: 'tick', caption }
      : { name: `${nameThrow(dice)}: miss`, tone: 'miss', caption };
  };
  const label = `The ${formatNumber(outcomesOf(rules))} throws, looking for ${nameEvent(event)}`;
  return <ThrowGrid {...grid} rules={rules} label={label} describe={describe} />;
}
