import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Icon } from '@components/ui/Icon';
import { stateOf } from '@lib/engine';
import { describeQuestion, finishReading, hintForTotal, hintForVerdict, words } from '@lib/game';
import { isHit, kitOf, totalOf, totalsWith } from '@lib/rules';
import { numberSentence } from '@lib/text';
import { joinSentences } from '@lib/language';
import { Asking, type AskingProps } from './Asking';
import { countTotal } from './count-total';

/** Two dice: the total, then hit or miss. A slip costs nothing but another try. */
export function AddingQuestions({ match, question, update, counts }: AskingProps): JSX.Element {
  const { move, kind } = question;
  const [askedAt] = useState(() => performance.now());
  // The wrong answer is kept, not its hint, which must follow the page's language.
  const [slip, setSlip] = useState<{ kind: string; guess?: number; slips?: number }>();
  const slipped = slip?.kind === kind ? slip : undefined;
  const asked = describeQuestion(question, match.settings.seats);

  const giveTotal = (guess: number): void => {
    const right = guess === totalOf(move.dice);
    const slips = (match.slips ?? 0) + Number(!right);
    // Only a first try counts, and not again when undo brings the same dice back.
    const { throws } = stateOf(match);
    const first = counts && !match.slips && throws > (match.practised ?? 0);
    if (!update({ ...match, added: right, slips, practised: first ? throws : match.practised }))
      return;
    if (first) countTotal(match, move, right, (performance.now() - askedAt) / 1000);
    setSlip(right ? undefined : { kind, guess, slips });
  };
  const giveVerdict = (hit: boolean): unknown =>
    hit === isHit(move.reading) ? update(finishReading(match)) : setSlip({ kind });

  if (kind === 'total') {
    return (
      <Asking
        step={kind}
        question={asked}
        hint={slipped && hintForTotal(move.dice, slipped.guess!, slipped.slips!)}
      >
        <div class="answers" dir="ltr">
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
      confirmed={joinSentences([numberSentence(move.dice)])}
      question={asked}
      hint={slipped && hintForVerdict(move)}
    >
      <div class="answers verdicts">
        {[true, false].map((hit) => (
          <button key={hit} type="button" class="button primary" onClick={() => giveVerdict(hit)}>
            <Icon name={hit ? 'tick' : 'cross'} /> {words.answers[hit ? 'hit' : 'miss']}
          </button>
        ))}
      </div>
    </Asking>
  );
}
