import type { JSX } from 'preact';
import { Die, hasNumerals } from '@components/dice/Die';
import { Icon } from '@components/ui/Icon';
import { kitOf } from '@lib/rules';
import { describeKit } from '@lib/text';
import { judgePrediction, predictionOf, PREDICTIONS, type Guessing } from '@lib/what-if';
import './predictions.css';

interface Props {
  guessing: Guessing;
  onAnswer(guess: string): void;
  onNext(): void;
}

/** The set questions, one at a time. */
export function Predictions({ guessing, onAnswer, onNext }: Props): JSX.Element {
  const { number, guess } = guessing;
  const prediction = predictionOf(guessing);
  const kit = kitOf(prediction.rules);
  const isLast = number === PREDICTIONS.length - 1;

  return (
    <section class="prediction screen-only" aria-labelledby="predict">
      <h2 id="predict">
        Predict first{' '}
        <span class="note">
          {number + 1} of {PREDICTIONS.length}
        </span>
      </h2>
      <p id="prediction" class="prediction-question" aria-live="polite">
        {prediction.question}
      </p>
      <div class="prediction-dice" role="img" aria-label={`The faces of ${describeKit(kit)}`}>
        {kit.map((die, which) => (
          <span key={which} class="dice">
            {die.map((face, index) => (
              <Die key={index} face={face} which={which} numeral={hasNumerals(die)} />
            ))}
          </span>
        ))}
      </div>
      <div class="button-row" role="group" aria-labelledby="prediction">
        {Object.keys(prediction.answers).map((each, index) => (
          <button
            key={index}
            type="button"
            class="button"
            aria-pressed={each === guess}
            onClick={() => onAnswer(each)}
          >
            {each}
          </button>
        ))}
        {guess && (
          <button
            type="button"
            class="button primary"
            onClick={(event) => {
              (event.currentTarget.parentElement!.firstElementChild as HTMLElement).focus();
              onNext();
            }}
          >
            {isLast ? 'Start again' : 'Next question'} <Icon name="right" />
          </button>
        )}
      </div>
      <p role="status">{guess && judgePrediction(prediction, guess)}</p>
    </section>
  );
}
