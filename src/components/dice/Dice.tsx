import type { JSX } from 'preact';
import { kitOf, type AnyThrow, type Counted, type RuleSet } from '@lib/rules';
import { nameThrow } from '@lib/text';
import { Die, hasNumerals } from './Die';

interface Props {
  dice: AnyThrow;
  /** Says which dice were thrown, so that every face of an unusual die is a numeral. */
  rules: Pick<RuleSet, 'dice'>;
  /** Lights the dice that counted, and dims any that were left over. */
  counted?: Counted;
  /** Set when the text beside the dice already says what they show. */
  decorative?: boolean;
  class?: string;
}

/** A throw, drawn. It is the height of a line of text unless `--die-size` says otherwise. */
export function Dice({ dice, rules, counted, decorative, ...props }: Props): JSX.Element {
  const anyLit = counted?.includes(true);
  return (
    <span
      class={['dice', anyLit && 'any-lit', props.class].filter(Boolean).join(' ')}
      {...(!decorative && { role: 'img', 'aria-label': nameThrow(dice) })}
    >
      {dice.map((face, which) => (
        <Die
          key={which}
          face={face}
          which={which}
          numeral={hasNumerals(rules.dice?.[which])}
          tone={anyLit ? (counted![which] ? 'lit' : 'dim') : undefined}
        />
      ))}
    </span>
  );
}

export function UnthrownDice({ rules }: Pick<Props, 'rules'>): JSX.Element {
  return (
    <span class="dice">
      {kitOf(rules).map((_, which) => (
        <Die key={which} which={which} />
      ))}
    </span>
  );
}
