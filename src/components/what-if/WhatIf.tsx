import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { CourseSwitches } from '@components/ui/CourseSwitches';
import { KitFields } from '@components/ui/KitFields';
import { LinkNotice } from '@components/ui/Notice';
import { Switch } from '@components/ui/Switch';
import { useLinked } from '@components/ui/use-linked';
import { ADDRESS } from '@lib/platform';
import { useNoted } from '@components/ui/use-noted';
import { kitOf, numbersFrom, LIMITS, whyUnplayable, type RuleSet } from '@lib/rules';
import {
  answerQuestion,
  awaitsGuess,
  figuresByNumber,
  guessingSchema,
  guessOwn,
  nextQuestion,
  ownGuessFor,
  readWhatIf,
  WHAT_IF_LINK,
  whatIfToLink,
  type Step,
  type WhatIf as State,
} from '@lib/what-if';
import { GameLength, Unfinishable } from './GameLength';
import { NumberGrid } from './NumberGrid';
import { OwnQuestion } from './OwnQuestion';
import { Predictions } from './Predictions';
import { WaitsTable } from './WaitsTable';
import './what-if.css';

const GOAL_OPTIONS = numbersFrom(LIMITS.goal.min, LIMITS.goal.max).map((goal) => (
  <option key={goal} value={goal}>
    {goal}
  </option>
));

/** Any dice and any goal, beside the standard game. */
export function WhatIf(): JSX.Element {
  const { state, change, problems } = useLinked<State>(
    {
      read: readWhatIf,
      write: (next, search) => WHAT_IF_LINK.query(whatIfToLink(next), search),
    },
    ADDRESS,
  );
  const { rules } = state;
  const need = Math.min(state.need ?? rules.goal, rules.goal);
  const figures = useMemo(() => figuresByNumber(rules), [rules]);
  const [guessing, setGuessing] = useNoted('prediction', guessingSchema, { number: 0 });
  const changeRules = (part: Partial<RuleSet>): void => {
    if (guessing.lent) setGuessing({ ...guessing, lent: false });
    change({ rules: { ...rules, ...part } });
  };
  const take = (step: Step): void => {
    setGuessing(step.guessing);
    if (step.rules) change({ rules: step.rules, need: undefined });
  };
  const asking = awaitsGuess(guessing, rules);

  return (
    <div class="what-if">
      <LinkNotice problems={problems} />
      <Predictions
        guessing={guessing}
        onAnswer={(guess) => take(answerQuestion(guessing, rules, guess))}
        onNext={() => take(nextQuestion(guessing))}
      />
      <section class="what-if-lab" aria-labelledby="your-dice">
        <div class="what-if-fields screen-only">
          <h2 id="your-dice">Choose the dice</h2>
          <KitFields kit={kitOf(rules)} onChange={(dice) => changeRules({ dice })} />
          <div class="what-if-course">
            <label>
              <span class="field-label">Goal</span>
              <select
                aria-label="Goal"
                autocomplete="off"
                value={rules.goal}
                onChange={(event) => changeRules({ goal: Number(event.currentTarget.value) })}
              >
                {GOAL_OPTIONS}
              </select>
            </label>
            <CourseSwitches rules={rules} onChange={changeRules} />
          </div>
          <Switch
            label="Hide the answer until I predict"
            on={!!guessing.guessesFirst}
            onChange={(guessesFirst) => setGuessing({ ...guessing, guessesFirst })}
          />
        </div>
        {whyUnplayable(rules) ? (
          <Unfinishable rules={rules} onGoal={(goal) => changeRules({ goal })} />
        ) : asking ? (
          <OwnQuestion
            rules={rules}
            onAnswer={(guess) => setGuessing(guessOwn(guessing, rules, guess))}
          />
        ) : (
          <GameLength rules={rules} guess={ownGuessFor(guessing, rules)} />
        )}
        <NumberGrid
          rules={rules}
          need={need}
          ways={figures[need - 1]!.ways}
          onNeed={(need) => change({ need })}
        />
        {!asking && <WaitsTable rules={rules} figures={figures} need={need} />}
      </section>
    </div>
  );
}
