import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Choice } from '@components/ui/Choice';
import { NumberField } from '@components/ui/NumberField';
import { StepRuleSwitch } from '@components/ui/StepRuleSwitch';
import { rulesToLink } from '@lib/platform';
import { GAME_LINK } from '@lib/play';
import { gameLength, gameOptions, recommend } from '@lib/probability';
import { PLAYER_COUNTS, type RuleSet } from '@lib/rules';
import { countOf, formatDuration, formatPercent, SECONDS_A_THROW } from '@lib/text';
import { PlanTable } from './PlanTable';
import './planner.css';

export function Planner(): JSX.Element {
  const [players, setPlayers] = useState(2);
  const [minutes, setMinutes] = useState(15);
  const [seconds, setSeconds] = useState(SECONDS_A_THROW);
  const [doubleStep, setDoubleStep] = useState(false);

  const throws = Math.floor((minutes * 60) / seconds);
  const options = useMemo(() => gameOptions(players, doubleStep), [players, doubleStep]);
  const best = recommend(options, players, throws);

  const advise = (rules: RuleSet): JSX.Element => {
    const length = gameLength(rules, players);
    return (
      <>
        <strong>
          Play to {rules.goal}
          {rules.rounds && `, and stop after ${countOf(rules.rounds, 'round')}`}.
        </strong>{' '}
        It typically takes {formatDuration(length.median, seconds)} (
        {countOf(length.median, 'throw')}), and{' '}
        {rules.rounds
          ? 'is sure to finish'
          : `${formatPercent(length.atMost(throws), 0)} of games finish`}{' '}
        in time.{' '}
        <a href={GAME_LINK.href('/play/', { players, computers: 0, ...rulesToLink(rules) })}>
          Set up this game
        </a>
      </>
    );
  };

  return (
    <div class="planner">
      <div class="planner-fields">
        <Choice label="Players" options={PLAYER_COUNTS} value={players} onChange={setPlayers} />
        <NumberField
          label="Minutes we have"
          value={minutes}
          range={{ min: 1, max: 600 }}
          onChange={setMinutes}
        />
        <NumberField
          label="Seconds a throw"
          value={seconds}
          range={{ min: 1, max: 300 }}
          onChange={setSeconds}
        />
      </div>
      <p class="planner-advice felt" role="status">
        {best
          ? advise(best)
          : 'That is not long enough for everyone to throw once. Find another minute or two.'}
      </p>
      <PlanTable options={options} best={best} throws={throws} seconds={seconds} />
      <StepRuleSwitch doubleStep={doubleStep} onChange={setDoubleStep} />
    </div>
  );
}
