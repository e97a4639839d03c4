import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Dice } from '@components/dice/Dice';
import { Icon } from '@components/ui/Icon';
import { STANDARD_RULES } from '@lib/rules';
import { QUESTIONS, type Answer } from './questions';
import './quiz.css';

export function Quiz(): JSX.Element {
  const [index, setIndex] = useState(0);
  const [given, setGiven] = useState<Answer>();
  const prompt = useRef<HTMLParagraphElement>(null);
  const { ask, dice, answers } = QUESTIONS[index]!;
  const last = index === QUESTIONS.length - 1;

  const moveOn = (): void => {
    setIndex(last ? 0 : index + 1);
    setGiven(undefined);
    prompt.current!.focus({ preventScroll: true });
  };

  return (
    <div class="quiz">
      <p class="note">
        Question {index + 1} of {QUESTIONS.length}
      </p>
      <p ref={prompt} class="quiz-question" tabIndex={-1} aria-live="polite" aria-atomic="true">
        <Dice dice={dice} rules={STANDARD_RULES} /> <strong>{ask}</strong>
      </p>
      <div class="button-row" role="group" aria-label="Answers">
        {answers.map((answer) => (
          <button
            key={answer.text}
            type="button"
            class="button"
            aria-pressed={answer === given}
            onClick={() => setGiven(answer)}
          >
            {answer.text}
          </button>
        ))}
      </div>
      <div class="quiz-outcome">
        <p role="status">
          {!given && <span class="note">Choose an answer. You can always try again.</span>}
          {given && (
            <>
              <strong class={given.right ? 'right' : undefined}>
                {given.right && <Icon name="tick" />} {given.right ? 'That’s it.' : 'Not quite.'}
              </strong>{' '}
              {given.feedback}{' '}
              {given.right && last && 'That was the last one: you are ready to referee.'}
            </>
          )}
        </p>
        {given?.right && (
          <button type="button" class="button primary" onClick={moveOn}>
            {last ? 'Start again' : 'Next question'}
          </button>
        )}
      </div>
    </div>
  );
}
