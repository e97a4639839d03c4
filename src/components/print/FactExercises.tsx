import type { JSX } from 'preact';
import { SumPicture } from '@components/addition/SumPicture';
import { questionOf, stepsOf, type Family, type Step } from '@lib/addition';
import { createFactSheet, familyIn, printWords, type FactExercise, type Sums } from '@lib/print';
import { Sentence } from './blanks';
import { Part } from './Sheet';
import './fact-exercises.css';

/** What to do with a pencil, if one thing suits all the pictures. */
function pencilHint(steps: readonly Step[], family?: Family): string | undefined {
  const { pencil } = printWords.worksheet;
  if (family === 'partners' || family === 'bridging') return pencil[family];
  const [picture, ...others] = new Set(steps.map(({ figure }) => figure.picture));
  const drawnOn = picture === 'line' || picture === 'rows' || picture === 'frames';
  return drawnOn && others.length === 0 ? pencil[picture] : undefined;
}

const stepsFor = ({ fact }: FactExercise, family?: Family): Step[] =>
  stepsOf(questionOf(fact, family), { family });

/** The body of a worksheet on a family or a list of facts. */
export function FactExercises(props: { sums: Sums; seed: number; answered: boolean }): JSX.Element {
  const { sums, seed, answered } = props;
  const family = familyIn(sums);
  const { pictured, plain, missing } = createFactSheet(sums, seed);
  const steps = pictured.map((exercise) => stepsFor(exercise, family).at(answered ? -1 : 0)!);
  const words = printWords.worksheet;

  const sentence = ({ fact, asks }: FactExercise): JSX.Element => (
    <Sentence dice={fact} asks={asks} answered={answered} />
  );
  const list = (questions: readonly FactExercise[]): JSX.Element => (
    <ul class="sheet-questions facts">
      {questions.map((question, place) => (
        <li key={place}>{sentence(question)}</li>
      ))}
    </ul>
  );

  return (
    <div class="fact-exercises">
      <Part title={words.pictured} hint={pencilHint(steps, family)}>
        <ul class="pictured-facts">
          {pictured.map((question, place) => (
            <li key={place}>
              {sentence(question)}
              <SumPicture step={steps[place]!} />
            </li>
          ))}
        </ul>
      </Part>
      <Part title={words.plain}>{list(plain)}</Part>
      <Part title={words.missing} hint={family === 'doubles5' ? words.sameInBoth : undefined}>
        {list(missing)}
      </Part>
    </div>
  );
}
