import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Icon } from '@components/ui/Icon';
import type { Move } from '@lib/game';
import { isHit, totalOf, TOTALS } from '@lib/rules';
import { aNumber, hintForTotal, hintForVerdict, numberSentence } from '@lib/text';
import { useTapGuard } from './use-tap-guard';
import './questions.css';

/** "I'll read the dice": the total, then hit or miss. A slip costs nothing but another try. */
export function Questions({ move, onRead }: { move: Move; onRead(): void }): JSX.Element {
  const [added, setAdded] = useState(false);
  const [hints, setHints] = useState<string[]>([]);
  const guard = useTapGuard(added);
  const question = useRef<HTMLParagraphElement>(null);

  const giveTotal = (guess: number): void => {
    if (guess !== totalOf(move.dice)) {
      return setHints([...hints, hintForTotal(move.dice, guess, hints.length + 1)]);
    }
    setAdded(true);
    setHints([]);
    question.current!.focus({ preventScroll: true });
  };
  const giveVerdict = (hit: boolean): void =>
    hit === isHit(move.reading) ? onRead() : setHints([hintForVerdict(move)]);

  return (
    <div class={`questions ${guard}`}>
      <p ref={question} class="question" tabIndex={-1} aria-live="polite">
        {added && (
          <span class="confirmed">
            <Icon name="tick" /> {numberSentence(move.dice)}.{' '}
          </span>
        )}
        {added ? `You need ${aNumber(move.need)}. Hit or miss?` : 'How many altogether?'}
      </p>
      <div class={added ? 'answers verdicts' : 'answers'}>
        {added
          ? [true, false].map((hit) => (
              <button
                key={hit}
                type="button"
                class="button primary"
                onClick={() => giveVerdict(hit)}
              >
                <Icon name={hit ? 'tick' : 'cross'} /> {hit ? 'Hit' : 'Miss'}
              </button>
            ))
          : TOTALS.map((total) => (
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
      <p class="hint" aria-live="polite">
        {hints.at(-1)}
      </p>
    </div>
  );
}
