import type { JSX } from 'preact';
import { Choice } from '@components/ui/Choice';
import { LinkNotice } from '@components/ui/Notice';
import { NumberField } from '@components/ui/NumberField';
import { OtherDice } from '@components/ui/OtherDice';
import { StepRuleSwitch } from '@components/ui/StepRuleSwitch';
import { useLinked } from '@components/ui/use-linked';
import { notedSource } from '@lib/platform';
import {
  advise,
  PLAN_LIMITS,
  PLANNER_LINK,
  planToLink,
  readPlan,
  throwsInTime,
  type Plan,
} from '@lib/planner';
import { rulesToLink } from '@lib/game-link';
import { GAME_LINK } from '@lib/game';
import { recommend } from '@lib/probability';
import { allowsDoubleStep, PLAYER_COUNTS, type RuleSet } from '@lib/rules';
import { countOf } from '@lib/english';
import { PlanTable } from './PlanTable';
import { useOptions } from './use-options';
import './planner.css';

interface Props {
  /** The page's own game. The planner then offers no other. */
  rules?: RuleSet;
}

export function Planner({ rules: game }: Props): JSX.Element {
  const {
    state: plan,
    change,
    problems,
  } = useLinked<Plan>(
    {
      read: (search) => readPlan(search, game),
      write: (next) => PLANNER_LINK.query(planToLink(next)),
    },
    notedSource('planner'),
  );
  const { rules, players, minutes, seconds } = plan;
  const throws = throwsInTime(plan);
  const options = useOptions(plan);
  // The advice is for one throw a turn, so it need not wait for the other columns.
  const working = options.games[options.known.length]?.turn === 'single';
  const best = working ? undefined : recommend(options.known, players, throws);
  const { advice, outlook } = best
    ? advise(plan, best, options.known)
    : { advice: '', outlook: '' };

  return (
    <div class="planner">
      <LinkNotice problems={problems} />
      <div class="planner-fields screen-only">
        <Choice
          label="Players"
          options={PLAYER_COUNTS}
          value={players}
          onChange={(players) => change({ players })}
        />
        <NumberField
          label="Minutes we have"
          value={minutes}
          range={PLAN_LIMITS.minutes}
          onChange={(minutes) => change({ minutes })}
        />
        <NumberField
          label="Seconds a throw"
          value={seconds}
          range={PLAN_LIMITS.seconds}
          onChange={(seconds) => change({ seconds })}
        />
      </div>
      <p class="planner-inputs">
        For {countOf(players, 'player')} with {countOf(minutes, 'minute')}, at{' '}
        {countOf(seconds, 'second')} a throw:
      </p>
      <p class="planner-advice felt" role="status">
        {best ? (
          <>
            <strong>{advice}</strong> {outlook}{' '}
            <a
              class="screen-only"
              href={GAME_LINK.href('/play/', { players, computers: 0, ...rulesToLink(best) })}
            >
              Set up this game
            </a>
          </>
        ) : working ? (
          <>
            <strong>Working it out…</strong> With these dice, the exact lengths take a moment.
          </>
        ) : (
          'That is not long enough for everyone to throw once. Find another minute or two.'
        )}
      </p>
      <PlanTable {...options} best={best} throws={throws} seconds={seconds} />
      <div class="screen-only">
        {allowsDoubleStep(rules) && (
          <StepRuleSwitch
            doubleStep={rules.doubleStep}
            onChange={(doubleStep) => change({ rules: { ...rules, doubleStep } })}
          />
        )}
        {!game && (
          <OtherDice
            rules={rules}
            onChange={(rules) => change({ rules })}
            goalLabel="Longest clock"
          />
        )}
      </div>
    </div>
  );
}
