import type { JSX } from 'preact';
import type { Counted, Throw } from '@lib/rules';
import { nameThrow } from '@lib/text';
import { Die, type Which } from './Die';

interface Props {
  dice: Throw;
  /** Lights the dice that counted, and dims one that was left over. */
  counted?: Counted;
  /** Set when the text beside the dice already says what they show. */
  decorative?: boolean;
  class?: string;
}

/** A throw, drawn. It is the height of a line of text unless `--die-size` says otherwise. */
export function Dice({ dice, counted, decorative, ...props }: Props): JSX.Element {
  const tone = (which: Which): 'lit' | 'dim' | undefined =>
    counted?.includes(true) ? (counted[which] ? 'lit' : 'dim') : undefined;
  return (
    <span
      class={props.class ? `dice ${props.class}` : 'dice'}
      {...(!decorative && { role: 'img', 'aria-label': nameThrow(dice) })}
    >
      <Die face={dice[0]} which={0} tone={tone(0)} />
      <Die face={dice[1]} which={1} tone={tone(1)} />
    </span>
  );
}

export function UnthrownDice(): JSX.Element {
  return (
    <span class="dice">
      <Die which={0} />
      <Die which={1} />
    </span>
  );
}
