import type { JSX } from 'preact';
import * as v from 'valibot';
import { Die, hasNumerals } from '@components/dice/Die';
import { Icon } from '@components/ui/Icon';
import { useNoted } from '@components/ui/use-noted';
import { kitOf, STANDARD_RULES, type RuleSet } from '@lib/rules';
import { describeKit } from '@lib/text';
import { judgePrediction, PREDICTIONS } from '@lib/what-if';
import './predictions.css';

const progressSchema = v.object({ number: v.number(), guess: v.optional(v.string()) });

/** One question at a time. Answering it puts its dice on the page. */
export function Predictions({ onReveal }: { onReveal(rules: RuleSet): void }): JSX.Element {
  const [{ number, guess }, setProgress] = useNoted('prediction', progressSchema, { number: 0 });
  const prediction = PREDICTIONS[number] ?? PREDICTIONS[0]!;
  const kit = kitOf(prediction.rules);
  const isLast = number === PREDICTIONS.length - 1;

  const answer = (guess: string): void => {
    setProgress({ number, guess });
    onReveal(prediction.rules);
  };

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
            onClick={() => answer(guess ?? each)}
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
              setProgress({ number: isLast ? 0 : number + 1 });
              // The last question's result would read as this one's answer.
              onReveal(STANDARD_RULES);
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
