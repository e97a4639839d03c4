import type { JSX } from 'preact';
import { SumPicture } from '@components/addition/SumPicture';
import { questionOf, stepsOf, type Family, type Picture, type Step } from '@lib/addition';
import { createFactSheet, familyIn, type FactExercise, type Sums } from '@lib/print';
import { Sentence } from './blanks';
import { Part } from './Sheet';
import './fact-exercises.css';

/** What to do with a pencil on each picture. */
const HINTS: Partial<Record<Picture, string>> = {
  line: 'Start at the bigger number, and draw the hops.',
  rows: 'Ring the double.',
  frames: 'Look for fives and tens.',
};

const FAMILY_HINTS: Partial<Record<Family, string>> = {
  partners: 'Fill the gaps.',
  bridging: 'Move counters to fill a ten.',
};

const stepsFor = ({ fact }: FactExercise, family?: Family): Step[] =>
  stepsOf(questionOf(fact, family), { family });

/** The body of a worksheet on a family or a list of facts. */
export function FactExercises(props: { sums: Sums; seed: number; answered: boolean }): JSX.Element {
  const { sums, seed, answered } = props;
  const family = familyIn(sums);
  const { pictured, plain, missing } = createFactSheet(sums, seed);
  const steps = pictured.map((question) => stepsFor(question, family).at(answered ? -1 : 0)!);
  const hints = new Set(steps.map(({ figure }) => HINTS[figure.picture]));
  const hint = (family && FAMILY_HINTS[family]) ?? (hints.size === 1 ? [...hints][0] : undefined);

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
      <Part title="Use the picture" hint={hint}>
        <ul class="pictured-facts">
          {pictured.map((question, place) => (
            <li key={place}>
              {sentence(question)}
              <SumPicture step={steps[place]!} />
            </li>
          ))}
        </ul>
      </Part>
      <Part title="Now in your head">{list(plain)}</Part>
      <Part
        title="What is missing?"
        hint={family === 'doubles5' ? 'The same number goes in both boxes.' : undefined}
      >
        {list(missing)}
      </Part>
    </div>
  );
}
