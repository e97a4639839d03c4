import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Bar } from '@components/ui/Bar';
import type { GameState } from '@lib/game';
import { chancesBySeat, expectedThrows } from '@lib/probability';
import { countOf, describeRules, formatPercent } from '@lib/text';

interface Props {
  state: GameState;
  names: readonly string[];
}

function Odds({ state, names }: Props): JSX.Element {
  const chances = useMemo(() => chancesBySeat(state), [state]);
  const { rules, places, opening, ending } = state;
  if (opening) return <p class="note">The odds appear once we know who starts.</p>;
  if (places.length === 1) {
    const toGo = ending ? 0 : expectedThrows(rules, places[0]).valueOf();
    return (
      <p class="note">
        {ending
          ? 'The game is over.'
          : `From here, it takes ${countOf(toGo, 'more throw')} on average to cross off ${rules.goal}.`}
      </p>
    );
  }
  return (
    <table class="chances live-odds">
      <caption class="note">
        The exact chance of winning from here. {describeRules(rules)}.
        {rules.rounds && ' A shared win is split equally.'}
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

/** Folded away, and not worked out until it is opened. */
export function LiveOdds(props: Props): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <details class="fold" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Live odds</summary>
      {open && <Odds {...props} />}
    </details>
  );
}
