import type { JSX } from 'preact';
import { Icon } from '@components/ui/Icon';
import { LIKELY_ENOUGH } from '@lib/probability';
import { isOrdinaryGame, sameRules, TURN_KINDS, type RuleSet } from '@lib/rules';
import { formatPercent } from '@lib/language';
import { countOf } from '@lib/english';
import { formatDuration, nameGame, nameStepRule, textWords } from '@lib/text';
import type { Options } from './use-options';

interface Props extends Options {
  best?: RuleSet;
  /** The throws that there is time for. */
  throws: number;
  seconds: number;
}

export function PlanTable({ games, known, best, throws, seconds }: Props): JSX.Element {
  const game = games[0]!;
  const cell = (rules: RuleSet): JSX.Element => {
    const length = known[games.indexOf(rules)]?.length;
    if (!length) {
      return (
        <td key={rules.turn}>
          <span>…</span> <span class="note">&nbsp;</span>
        </td>
      );
    }
    const inTime = length.atMost(throws);
    const fits = inTime >= LIKELY_ENOUGH;
    // Rounding must not lift a game that has no tick up to the figure that earns one.
    const shown = fits ? inTime : Math.min(inTime, LIKELY_ENOUGH - 0.01);
    return (
      <td
        key={rules.turn}
        class={best && sameRules(best, rules) ? 'fits best' : fits ? 'fits' : undefined}
      >
        <span>{formatDuration(length.median, seconds)}</span>{' '}
        <span class="note">
          {fits && <Icon name="tick" />} {formatPercent(shown, 0)}
        </span>
      </td>
    );
  };
  return (
    <table class="plan-table" aria-busy={known.length < games.length}>
      <caption>
        The typical (median) length, and the chance of finishing within your{' '}
        {countOf(throws, 'throw')}, with{' '}
        {isOrdinaryGame(game) ? nameStepRule(game) : nameGame(game)}. A tick is{' '}
        {formatPercent(LIKELY_ENOUGH, 0)} or better.
      </caption>
      <thead>
        <tr>
          <th scope="col">Goal</th>
          {TURN_KINDS.map((turn) => (
            <th key={turn} scope="col">
              {textWords.rules.turnNames[turn]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {[...new Set(games.map(({ goal }) => goal))].map((goal) => (
          <tr key={goal}>
            <th scope="row">{goal}</th>
            {games.filter((rules) => rules.goal === goal).map(cell)}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
