import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Bar } from '@components/ui/Bar';
import type { GameState } from '@lib/engine';
import { describeOutlook } from '@lib/game';
import { chancesBySeat } from '@lib/probability';
import { formatPercent } from '@lib/language';
import { describeRules } from '@lib/text';

export function Odds({
  state,
  names,
}: {
  state: GameState;
  names: readonly string[];
}): JSX.Element {
  const { rules, places, opening } = state;
  const chances = useMemo(() => (places.length > 1 ? chancesBySeat(state) : []), [state]);
  const assumption = rules.run && ' The odds assume that nobody overlooks a number.';
  if (opening) return <p class="note">The odds appear once we know who starts.</p>;
  if (places.length === 1)
    return (
      <p class="note">
        {describeOutlook(state)}
        {assumption}
      </p>
    );
  return (
    <table class="chances live-odds">
      <caption class="note">
        The exact chance of winning from here. {describeRules(rules)}.
        {rules.rounds && ' A shared win is split equally.'}
        {assumption}
      </caption>
      <tbody>
        {chances.map((chance, seat) => (
          <tr key={seat}>
            <th scope="row">{names[seat]}</th>
            <td class="picture">
              <Bar share={chance} strong />
            </td>
            <td>{formatPercent(chance)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
