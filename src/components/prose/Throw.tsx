import type { JSX } from 'preact';
import { Dice } from '@components/dice/Dice';
import { STANDARD_RULES, type AnyThrow } from '@lib/rules';
import { nameThrow } from '@lib/text';

/** A throw within a sentence. The hidden words keep it whole for screen readers and search. */
export function Throw({ dice }: { dice: AnyThrow }): JSX.Element {
  return (
    <>
      <Dice dice={dice} rules={STANDARD_RULES} decorative />
      <span class="visually-hidden">{nameThrow(dice)}</span>
    </>
  );
}
