import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import {
  allowsDoubleStep,
  CENTENNIAL_RULES,
  firstImpossible,
  fitRules,
  goalsFor,
  highestGoal,
  isCentennial,
  isOrdinaryGame,
  kitOf,
  LIMITS,
  STANDARD_RULES,
  type Kit,
  type RuleSet,
} from '@lib/rules';
import { joinSentences } from '@lib/language';
import { meanLength, textWords, warnOfLength } from '@lib/text';
import { Choice } from './Choice';
import { CourseSwitches } from './CourseSwitches';
import { KitFields } from './KitFields';
import { uiWords as words } from './words';

const GAMES = { clock: STANDARD_RULES, centennial: CENTENNIAL_RULES };

interface Props {
  rules: RuleSet;
  onChange(rules: RuleSet): void;
  goalLabel?: string;
}

/** The dice and the course. Only rules that can be played are passed on. */
export function DiceFields({ rules, onChange, goalLabel }: Props): JSX.Element {
  // Dice that make no game stay on screen, because the next change may mend them.
  const [refused, setRefused] = useState<Kit>();
  // Trying small dice on the way to larger ones should not leave the clock short, or the
  // double step off.
  const [cut, setCut] = useState<{ from: number; to: number; doubleStep: boolean }>();
  const wantedGoal = cut?.to === rules.goal ? cut.from : rules.goal;

  const change = (part: Partial<RuleSet>): void => {
    const { doubleStep } = cut && !allowsDoubleStep(rules) ? cut : rules;
    const wanted = { ...rules, goal: wantedGoal, doubleStep, dice: refused ?? rules.dice, ...part };
    const makesGame = highestGoal(kitOf(wanted)) >= LIMITS.goal.min;
    const fitted = fitRules(makesGame ? wanted : { ...wanted, dice: rules.dice });
    setRefused(makesGame ? undefined : wanted.dice);
    setCut({ from: wanted.goal, to: fitted.goal, doubleStep });
    onChange(fitted);
  };
  const start = ({ goal, dice, back, run }: RuleSet): void => change({ goal, dice, back, run });
  const notes = [
    wantedGoal > rules.goal ? words.dice.clockStops(rules.goal) : '',
    rules.rounds ? '' : warnOfLength(meanLength(rules)),
  ];

  return (
    <div class="fields">
      <Choice
        label={words.dice.game}
        options={['clock', 'centennial'] as const}
        name={(game) => textWords.rules.games[game]}
        value={
          refused
            ? undefined
            : isCentennial(rules)
              ? 'centennial'
              : isOrdinaryGame(rules)
                ? 'clock'
                : undefined
        }
        onChange={(game) => start(GAMES[game])}
      />
      <div>
        <KitFields kit={refused ?? kitOf(rules)} onChange={(dice) => change({ dice })} />
        <p class={refused ? 'field-error' : 'note'} aria-live="polite">
          {refused
            ? words.dice.noGame(firstImpossible(refused), rules.goal, LIMITS.goal.min)
            : joinSentences(notes)}
        </p>
      </div>
      {goalLabel && (
        <Choice
          label={goalLabel}
          options={goalsFor(kitOf(rules))}
          value={rules.goal}
          onChange={(goal) => change({ goal })}
        />
      )}
      <CourseSwitches rules={rules} onChange={change} />
    </div>
  );
}
