import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Icon } from '@components/ui/Icon';
import type { PlayedMatch, Question } from '@lib/game';
import { useArrival } from './use-arrival';

export interface AskingProps {
  match: PlayedMatch;
  question: Question;
  update(next: PlayedMatch): boolean;
  counts?: boolean;
}

interface Props {
  /** Changes with each new question. */
  step: string;
  /** What was got right just before. */
  confirmed?: string;
  question: string;
  hint?: string;
  children: ComponentChildren;
}

/** A question for a player who reads the dice, with its answers and a hint below. */
export function Asking({ step, confirmed, question, hint, children }: Props): JSX.Element {
  const words = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    // The button that was pressed has gone, and taken the focus with it.
    if (document.activeElement === document.body) words.current!.focus({ preventScroll: true });
  }, [step]);

  return (
    <div class={`questions ${useArrival()}`} data-once>
      <p ref={words} class="question" tabIndex={-1} aria-live="polite">
        {confirmed && (
          <span class="confirmed">
            <Icon name="tick" /> {confirmed}{' '}
          </span>
        )}
        {question}
      </p>
      {children}
      <p class="hint" aria-live="polite">
        {hint}
      </p>
    </div>
  );
}
