import type { JSX } from 'preact';
import type { RuleSet } from '@lib/rules';
import { describeRules } from '@lib/text';
import { ownPrediction } from '@lib/what-if';

interface Props {
  rules: RuleSet;
  onAnswer(guess: string): void;
}

/** Stands in for the length of a pupil's own game, until they have guessed it. */
export function OwnQuestion({ rules, onAnswer }: Props): JSX.Element {
  const { question, answers } = ownPrediction(rules);
  return (
    <div class="game-length felt">
      <div role="status">
        <p class="note">{describeRules(rules)}.</p>
        <strong id="own-question">{question}</strong>
      </div>
      <div class="button-row screen-only" role="group" aria-labelledby="own-question">
        {Object.keys(answers).map((answer) => (
          <button
            key={answer}
            type="button"
            class="button primary"
            onClick={() => onAnswer(answer)}
          >
            {answer}
          </button>
        ))}
      </div>
    </div>
  );
}
