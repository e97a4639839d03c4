import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Icon } from '@components/ui/Icon';
import { stateOf } from '@lib/engine';
import { finishReading, hintForTotal, hintForVerdict } from '@lib/game';
import { isHit, kitOf, totalOf, totalsWith } from '@lib/rules';
import { aNumber } from '@lib/english';
import { numberSentence } from '@lib/text';
import { Asking, type AskingProps } from './Asking';
import { countTotal } from './count-total';

/** Two dice: the total, then hit or miss. A slip costs nothing but another try. */
export function AddingQuestions({
  match,
  question,
  address,
  update,
  counts,
}: AskingProps): JSX.Element {
  const { move, kind } = question;
  const [askedAt] = useState(() => performance.now());
  const [hints, setHints] = useState<Record<string, string | undefined>>({});
  const hint = hints[kind];
  const setHint = (words?: string): void => setHints({ [kind]: words });

  const giveTotal = (guess: number): void => {
    const right = guess === totalOf(move.dice);
    const slips = (match.slips ?? 0) + Number(!right);
    // Only a first try counts, and not again when undo brings the same dice back.
    const { throws } = stateOf(match);
    const first = counts && !match.slips && throws > (match.practised ?? 0);
    if (!update({ ...match, added: right, slips, practised: first ? throws : match.practised }))
      return;
    if (first) countTotal(match, move, right, (performance.now() - askedAt) / 1000);
    setHint(right ? undefined : hintForTotal(move.dice, guess, slips));
  };
  const giveVerdict = (hit: boolean): unknown =>
    hit === isHit(move.reading) ? update(finishReading(match)) : setHint(hintForVerdict(move));

  if (kind === 'total') {
    return (
      <Asking step={kind} question={address('how many altogether?')} hint={hint}>
        <div class="answers">
          {totalsWith(kitOf(move.rules)).map((total) => (
            <button
              key={total}
              type="button"
              class="button primary"
              onClick={() => giveTotal(total)}
            >
              {total}
            </button>
          ))}
        </div>
      </Asking>
    );
  }
  return (
    <Asking
      step={kind}
      confirmed={`${numberSentence(move.dice)}.`}
      question={`You need ${aNumber(move.need)}. Hit or miss?`}
      hint={hint}
    >
      <div class="answers verdicts">
        {[true, false].map((hit) => (
          <button key={hit} type="button" class="button primary" onClick={() => giveVerdict(hit)}>
            <Icon name={hit ? 'tick' : 'cross'} /> {hit ? 'Hit' : 'Miss'}
          </button>
        ))}
      </div>
    </Asking>
  );
}
