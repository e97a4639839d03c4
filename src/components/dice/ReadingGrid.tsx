import type { ComponentChildren, ComponentProps, JSX } from 'preact';
import { Icon } from '@components/ui/Icon';
import { readThrow, totalOf, type ReadingKind, type RuleSet, type Throw } from '@lib/rules';
import { aNumber, labelThrow } from '@lib/text';
import { ThrowGrid, type Cell } from './ThrowGrid';

type Props = Omit<ComponentProps<typeof ThrowGrid>, 'describe' | 'label'> & {
  need: number;
  rules: RuleSet;
  label?: string;
};

function captionOf(kind: ReadingKind, dice: Throw): ComponentChildren {
  if (kind === 'miss') return <span class="caption-word">{totalOf(dice)}</span>;
  const word = { single: 'die', total: `= ${totalOf(dice)}`, doubleStep: 'two' }[kind];
  return (
    <>
      <Icon name={kind === 'doubleStep' ? 'ticks' : 'tick'} />
      <span class="caption-word"> {word}</span>
    </>
  );
}

/** The 36 throws, each marked with what it does for a player who needs `need`. */
export function ReadingGrid({ need, rules, label, ...grid }: Props): JSX.Element {
  const describe = (dice: Throw): Cell => {
    const reading = readThrow(need, dice, rules);
    return {
      name: labelThrow(dice, reading),
      tone: reading.kind,
      caption: captionOf(reading.kind, dice),
    };
  };
  return (
    <ThrowGrid
      {...grid}
      label={label ?? `The 36 throws, when you need ${aNumber(need)}`}
      describe={describe}
    />
  );
}
