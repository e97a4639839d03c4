import type { JSX } from 'preact';
import { totalOf, type Throw } from '@lib/rules';
import { DIE_CLASSES, type Which } from './Die';

interface Props {
  dice: Throw;
  /** The part that is shown as a question mark. */
  unknown?: 'total' | 'second';
  /** Writes the amber die first. */
  swapped?: boolean;
}

/** A throw as a number sentence, each addend in its die's colour. */
export function Equation({ dice, unknown, swapped }: Props): JSX.Element {
  const gap = <span class="unknown">?</span>;
  const addend = (which: Which): JSX.Element =>
    which === 1 && unknown === 'second' ? (
      gap
    ) : (
      <span class={DIE_CLASSES[which]}>{dice[which]}</span>
    );
  return (
    <span class="equation">
      {addend(swapped ? 1 : 0)} + {addend(swapped ? 0 : 1)} ={' '}
      {unknown === 'total' ? gap : <span class="total">{totalOf(dice)}</span>}
    </span>
  );
}
