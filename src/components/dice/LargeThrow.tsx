import type { JSX } from 'preact';
import { Dice } from './Dice';
import { Equation } from './Equation';
import type { ThrowEvent } from '@lib/probability';
import { choicesMaking, readThrow, type AnyThrow, type RuleSet } from '@lib/rules';
import './large-throw.css';

interface Props {
  dice: AnyThrow;
  rules: RuleSet;
  /** Without it, the dice are shown with nothing that gives the verdict away. */
  event?: ThrowEvent;
}

/** A throw drawn large, with the dice that count lit and any sum that matters. */
export function LargeThrow({ dice, rules, event }: Props): JSX.Element {
  const need = event?.kind === 'number' ? event.value : undefined;
  const making = need && dice.length > 2 ? choicesMaking(need, dice)[0] : undefined;
  const counted = making ?? (need ? readThrow(need, dice, rules).counted : undefined);
  const adds = event && event.kind !== 'double' && event.kind !== 'six';
  const addends = making?.filter(Boolean) ?? dice;
  return (
    <p class="throw-large">
      <Dice dice={dice} rules={rules} counted={counted} />
      {adds && addends.length > 1 && <Equation dice={dice} counted={making} />}
    </p>
  );
}
