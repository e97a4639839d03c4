import type { JSX } from 'preact';
import type { Term, Which } from '@lib/addition';
import { numbersFrom } from '@lib/rules';
import { sumWords as words } from '@lib/sums';
import type { Counting } from './use-counting';

interface Props {
  groups: readonly Term[];
  /** This die has no pips to count. */
  solid?: Which;
  counting: Counting;
}

/** Lies over the row of pips, low on the board where a child can reach. A tap counts the next. */
export function CountNext({ groups, solid, counting }: Props): JSX.Element {
  const next = groups
    .flatMap(({ which, value = 0 }) => numbersFrom(0, value - 1).map((pip) => ({ which, pip })))
    .find(({ which, pip }) => which !== solid && !counting.numberOf(which, pip));
  return (
    <>
      <button
        type="button"
        class="count-next"
        aria-label={words.countNext}
        onClick={() => next && counting.count(next.which, next.pip)}
      />
      <span class="visually-hidden" aria-live="polite">
        {counting.soFar || ''}
      </span>
    </>
  );
}
