import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isOrdinaryGame, type RuleSet } from '@lib/rules';
import { nameGame } from '@lib/text';
import { DiceFields } from './DiceFields';
import { uiWords as words } from './words';

interface Props {
  rules: RuleSet;
  onChange(rules: RuleSet): void;
  /** Offers the goal too, under this label. */
  goalLabel?: string;
}

/** The choice of dice and course, folded away and not drawn until it is opened. */
export function OtherDice(props: Props): JSX.Element {
  const [opened, setOpened] = useState(false);
  return (
    <details class="fold screen-only" onToggle={() => setOpened(true)}>
      <summary>
        {isOrdinaryGame(props.rules) ? words.dice.other : words.dice.chosen(nameGame(props.rules))}
      </summary>
      {opened && <DiceFields {...props} />}
    </details>
  );
}
