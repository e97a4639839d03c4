import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { BarTable } from '@components/ui/BarTable';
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
    <BarTable
      bare
      class="live-odds"
      caption={
        <>
          The exact chance of winning from here. {describeRules(rules)}.
          {rules.rounds && ' A shared win is split equally.'}
          {assumption}
        </>
      }
      rows={chances.map((chance, seat) => ({
        name: names[seat],
        cells: [{ share: chance, strong: true }, formatPercent(chance)],
      }))}
    />
  );
}
