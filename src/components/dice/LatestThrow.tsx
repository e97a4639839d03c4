import type { ComponentChildren, JSX } from 'preact';
import type { AnyThrow, RuleSet } from '@lib/rules';
import { Dice, UnthrownDice } from './Dice';
import './latest-throw.css';

interface Props {
  dice?: AnyThrow;
  rules: Pick<RuleSet, 'dice'>;
  caption: string;
  children?: ComponentChildren;
}

/** The dice as they last fell, on the felt. */
export function LatestThrow({ dice, rules, caption, children }: Props): JSX.Element {
  return (
    <div class={`latest-throw felt screen-only${rules.dice?.length === 3 ? ' three' : ''}`}>
      {dice ? <Dice dice={dice} rules={rules} /> : <UnthrownDice rules={rules} />}
      <strong>{caption}</strong>
      {children}
    </div>
  );
}
