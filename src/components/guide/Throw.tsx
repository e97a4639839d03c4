import type { JSX } from 'preact';
import { Dice } from '@components/dice/Dice';
import type { AnyThrow } from '@lib/rules';
import { nameThrow } from '@lib/text';

/** A throw within a sentence. The hidden words keep it whole for screen readers and search. */
export function Throw({ dice }: { dice: AnyThrow }): JSX.Element {
  return (
    <>
      <Dice dice={dice} decorative />
      <span class="visually-hidden">{nameThrow(dice)}</span>
    </>
  );
}
