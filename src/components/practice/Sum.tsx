import type { JSX } from 'preact';
import { Die } from '@components/dice/Die';
import { showsNumeral, stepsOf, type Family } from '@lib/addition';
import { sum } from '@lib/rules';
import { practiceWords as words, writeSum, type Asking } from '@lib/practice';
import { Hint } from './Hint';

interface Props {
  /** Absent until the page has started. */
  asking?: Asking;
  /** Changes with each sum, even one that is asked twice running. */
  turn: number;
  solved: boolean;
  typed: string;
  family?: Family;
}

/** The dice as a number sentence, and after a slip the picture that helps. */
export function Sum({ asking, turn, solved, typed, family }: Props): JSX.Element {
  const slips = asking?.tried.length ?? 0;
  const shown = solved || slips > 1;
  const missing = asking?.question.missing;

  const terms = asking && stepsOf(asking.question)[0]!.terms;
  const die = (which: 0 | 1): JSX.Element => {
    const face = asking?.fact[which];
    // With nobody there to explain it, a die with no dots would look unthrown.
    const numeral = asking && (face === 0 || showsNumeral(asking.look, terms!, which));
    return <Die which={which} face={face} numeral={numeral} />;
  };
  const gap = (
    <span class={`gap${solved ? ' right' : shown ? ' told' : ''}`}>
      {shown ? asking!.answer : typed || '?'}
    </span>
  );

  return (
    <div class={slips > 0 ? 'sum helped' : 'sum'}>
      <h2 class="visually-hidden">{asking ? writeSum(asking, solved) : words.beforeTheFirstSum}</h2>
      <div key={asking && turn} class={asking ? 'dice tumbling' : 'dice'} aria-hidden="true">
        {die(0)}
        <span>+</span>
        {missing ? gap : die(1)}
        <span>=</span>
        {missing ? <span class="given">{sum(asking.fact)}</span> : gap}
      </div>
      <div class="hint">
        {asking && slips > 0 && (
          <Hint key={turn} question={asking.question} family={family} answered={shown} />
        )}
      </div>
    </div>
  );
}
