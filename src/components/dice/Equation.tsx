import type { JSX } from 'preact';
import { totalOf, type AnyThrow, type Counted } from '@lib/rules';
import { DIE_CLASSES } from './Die';

interface Props {
  dice: AnyThrow;
  /** Adds only these dice. */
  counted?: Counted;
  /** The part that is shown as a question mark. */
  unknown?: 'total' | 'second';
  /** Writes the dice in the opposite order. */
  swapped?: boolean;
}

/** A throw as a number sentence, each addend in its die's colour. One die is just its number. */
export function Equation({ dice, counted, unknown, swapped }: Props): JSX.Element {
  const gap = <span class="unknown">?</span>;
  const added = [...dice.keys()].filter((which) => counted?.[which] ?? true);
  if (swapped) added.reverse();
  const addend = (which: number): JSX.Element =>
    which === 1 && unknown === 'second' ? (
      gap
    ) : (
      <span class={DIE_CLASSES[which]}>{dice[which]}</span>
    );
  const total = <span class="total">{totalOf(added.map((which) => dice[which]!))}</span>;
  return (
    <span class="equation">
      {added.flatMap((which, index) => [index > 0 && ' + ', addend(which)])}
      {added.length > 1 && <> = {unknown === 'total' ? gap : total}</>}
    </span>
  );
}
