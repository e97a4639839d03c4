import type { JSX } from 'preact';
import { makingsOf, type AnyThrow, type RuleSet } from '@lib/rules';
import { describeMaking } from '@lib/text';
import { Die, hasNumerals } from './Die';

interface Props {
  dice: AnyThrow;
  /** The numbers made, in order. */
  gained: readonly number[];
  rules: Pick<RuleSet, 'dice'>;
  /** Brings the numbers in one after another. */
  animated?: boolean;
}

/** A run, number by number, each with the dice that make it. Its dice are `--run-die` high. */
export function Run({ dice, gained, rules, animated }: Props): JSX.Element {
  return (
    <ol class={animated ? 'run-of-numbers animated' : 'run-of-numbers'}>
      {makingsOf({ gained }, dice).map((making, index) => (
        <li key={index}>
          <span role="img" aria-label={describeMaking(making, dice)}>
            <strong>{making.number}</strong>
            <span class="dice">
              {dice.map(
                (face, which) =>
                  making.counted[which] && (
                    <Die
                      key={which}
                      face={face}
                      which={which}
                      numeral={hasNumerals(rules.dice?.[which])}
                    />
                  ),
              )}
            </span>
          </span>
        </li>
      ))}
    </ol>
  );
}
