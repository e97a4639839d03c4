import type { JSX } from 'preact';
import { makingsOf, type AnyThrow, type Making, type RuleSet } from '@lib/rules';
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
export function Run({ gained, ...props }: Props): JSX.Element {
  return <Makings {...props} makings={makingsOf({ gained }, props.dice)} />;
}

/** The same for any numbers, each made in a given way. */
export function Makings(
  props: Omit<Props, 'gained'> & { makings: readonly Making[] },
): JSX.Element {
  const { dice, makings, rules, animated } = props;
  return (
    <ol class={animated ? 'run-of-numbers animated' : 'run-of-numbers'}>
      {makings.map((making, index) => (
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
