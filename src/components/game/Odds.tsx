import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { BarTable } from '@components/ui/BarTable';
import type { GameState } from '@lib/engine';
import { describeOutlook, words, type Player } from '@lib/game';
import { chancesBySeat } from '@lib/probability';
import { formatPercent, joinSentences } from '@lib/language';
import { describeRules } from '@lib/text';

export function Odds({
  state,
  players,
}: {
  state: GameState;
  players: readonly Player[];
}): JSX.Element {
  const { rules, places, opening } = state;
  const chances = useMemo(() => (places.length > 1 ? chancesBySeat(state) : []), [state]);
  const { odds } = words;
  const assumption = rules.run ? odds.assumption : undefined;
  if (opening) return <p class="note">{odds.notYet}</p>;
  if (places.length === 1)
    return <p class="note">{joinSentences([describeOutlook(state), assumption])}</p>;
  const sharing = rules.rounds ? odds.sharedWin : undefined;
  return (
    <BarTable
      bare
      class="live-odds"
      caption={joinSentences([odds.exact, describeRules(rules), sharing, assumption])}
      rows={chances.map((chance, seat) => ({
        name: players[seat]!.name,
        cells: [{ share: chance, strong: true }, formatPercent(chance)],
      }))}
    />
  );
}
