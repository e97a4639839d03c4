import { gameToLink, rulesFromLink } from '@lib/game-link';
import { type ValuesOf } from '@lib/platform';
import { gameLength, type GameOption } from '@lib/probability';
import { sameRules, type RuleSet } from '@lib/rules';
import { formatPercent } from '@lib/language';
import { countOf } from '@lib/english';
import { formatDuration, SECONDS_A_THROW } from '@lib/text';
import { PLANNER_LINK } from './link';

/** Who is playing what, and how long they have. */
export interface Plan {
  readonly rules: RuleSet;
  readonly players: number;
  readonly minutes: number;
  readonly seconds: number;
}

/** `game` is the page's own. Without `minutes`, a link is meant for something else on the page. */
export function readPlan(search: string, game?: RuleSet): { state: Plan; problems: string[] } {
  const own = new URLSearchParams(search).has('minutes') ? search : '';
  const { values, problems } = PLANNER_LINK.read(own, game && gameToLink(game));
  const { players, minutes = 15, seconds = SECONDS_A_THROW } = values;
  return {
    state: { rules: rulesFromLink(values, game), players: players || 2, minutes, seconds },
    problems,
  };
}

export function planToLink({ rules, ...numbers }: Plan): ValuesOf<typeof PLANNER_LINK.settings> {
  return { ...numbers, ...gameToLink(rules) };
}

export function throwsInTime({ minutes, seconds }: Plan): number {
  return Math.floor((minutes * 60) / seconds);
}

/** What to play, and how it will go. */
export function advise(
  plan: Plan,
  rules: RuleSet,
  known: readonly GameOption[],
): { advice: string; outlook: string } {
  const length =
    known.find((option) => sameRules(option.rules, rules))?.length ??
    gameLength(rules, plan.players);
  const stop = rules.rounds ? `, and stop after ${countOf(rules.rounds, 'round')}` : '';
  const typical = `${formatDuration(length.median, plan.seconds)} (${countOf(length.median, 'throw')})`;
  const finishing = rules.rounds
    ? 'is sure to finish'
    : `${formatPercent(length.atMost(throwsInTime(plan)), 0)} of games finish`;
  return {
    advice: `Play to ${rules.goal}${rules.back ? ' and back' : ''}${stop}.`,
    outlook: `It typically takes ${typical}, and ${finishing} in time.`,
  };
}
