import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import {
  CENTENNIAL_RULES,
  fitRules,
  highestGoal,
  isCentennial,
  isOrdinaryGame,
  kitOf,
  RULE_LIMITS,
  STANDARD_RULES,
  whyUnplayable,
  type Kit,
  type RuleSet,
} from '@lib/rules';
import { Choice } from './Choice';
import { KitFields } from './KitFields';
import { Switch } from './Switch';

const GAMES = { 'Round the Clock': STANDARD_RULES, Centennial: CENTENNIAL_RULES };

interface Props {
  rules: RuleSet;
  onChange(rules: RuleSet): void;
}

/** The dice and the course. Only rules that can be played are passed on. */
export function DiceFields({ rules, onChange }: Props): JSX.Element {
  // Dice that make no game stay on screen, because the next change may mend them.
  const [refused, setRefused] = useState<Kit>();
  // Trying small dice on the way to larger ones should not leave the clock short.
  const [cut, setCut] = useState<{ from: number; to: number }>();
  const wantedGoal = cut?.to === rules.goal ? cut.from : rules.goal;

  const change = (part: Partial<RuleSet>): void => {
    const wanted = { ...rules, goal: wantedGoal, dice: refused ?? rules.dice, ...part };
    const makesGame = highestGoal(kitOf(wanted)) >= RULE_LIMITS.goal.min;
    const fitted = fitRules(makesGame ? wanted : { ...wanted, dice: rules.dice });
    setRefused(makesGame ? undefined : wanted.dice);
    setCut({ from: wanted.goal, to: fitted.goal });
    onChange(fitted);
  };
  const start = ({ goal, dice, back, run }: RuleSet): void => change({ goal, dice, back, run });

  return (
    <div class="fields">
      <Choice
        label="Game"
        options={['Round the Clock', 'Centennial'] as const}
        value={
          refused
            ? undefined
            : isCentennial(rules)
              ? 'Centennial'
              : isOrdinaryGame(rules)
                ? 'Round the Clock'
                : undefined
        }
        onChange={(name) => start(GAMES[name])}
      />
      <div>
        <KitFields kit={refused ?? kitOf(rules)} onChange={(dice) => change({ dice })} />
        <p class={refused ? 'field-error' : 'note'} aria-live="polite">
          {refused
            ? `${whyUnplayable({ ...rules, dice: refused })} Until then, the dice stay as they were.`
            : wantedGoal > rules.goal &&
              `These dice cannot make ${rules.goal + 1}, so the clock stops at ${rules.goal}.`}
        </p>
      </div>
      <div class="switches">
        <Switch
          label="Come back down to 1"
          on={!!rules.back}
          onChange={(back) => change({ back })}
        />
        <Switch
          label="Runs: make as many numbers as you can"
          on={!!rules.run}
          onChange={(run) => change({ run })}
        />
      </div>
    </div>
  );
}
