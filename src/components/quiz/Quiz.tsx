import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import * as v from 'valibot';
import { Dice } from '@components/dice/Dice';
import { Icon } from '@components/ui/Icon';
import { useNoted } from '@components/ui/use-noted';
import { STANDARD_RULES } from '@lib/rules';
import { quizItems } from './questions';
import './quiz.css';

export function Quiz(): JSX.Element {
  const questions = quizItems();
  const place = v.object({
    index: v.picklist([...questions.keys()]),
    chosen: v.optional(v.number()),
  });
  const [{ index, chosen = -1 }, setPlace] = useNoted('quiz', place, { index: 0 });
  const prompt = useRef<HTMLParagraphElement>(null);
  const { ask, dice, answers } = questions[index]!;
  const given = answers[chosen];
  const last = index === questions.length - 1;

  const moveOn = (): void => {
    setPlace({ index: last ? 0 : index + 1 });
    prompt.current!.focus({ preventScroll: true });
  };

  return (
    <div class="quiz">
      <p class="note">
        Question {index + 1} of {questions.length}
      </p>
      <p ref={prompt} class="quiz-question" tabIndex={-1} aria-live="polite" aria-atomic="true">
        <Dice dice={dice} rules={STANDARD_RULES} /> <strong>{ask}</strong>
      </p>
      <div class="button-row" role="group" aria-label="Answers">
        {answers.map((answer, chosen) => (
          <button
            key={answer.text}
            type="button"
            class="button"
            aria-pressed={answer === given}
            onClick={() => setPlace({ index, chosen })}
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
