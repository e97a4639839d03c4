import { useEffect, useMemo, useState } from 'preact/hooks';
import { offPage } from '@components/ui/off-page';
import { chancesOfLength, type Plan } from '@lib/planner';
import { distributionOf, gameOptions, rulesToCompare, type GameOption } from '@lib/probability';
import { isOrdinaryGame, type RuleSet } from '@lib/rules';

const sendJob = offPage(
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  chancesOfLength,
);

export interface Options {
  readonly games: readonly RuleSet[];
  /** The lengths of the first so many of them. */
  readonly known: readonly GameOption[];
}

/** The ordinary game's table is ready at once. Another can take seconds, so it fills game by game. */
export function useOptions({ rules, players }: Plan): Options {
  const start = useMemo(
    (): Options => ({
      games: rulesToCompare(rules),
      known: isOrdinaryGame(rules) ? gameOptions(players, rules) : [],
    }),
    [rules, players],
  );
  const [later, setLater] = useState(start);
  const options = later.games === start.games ? later : start;

  useEffect(() => {
    const { games, known } = options;
    const next = games[known.length];
    if (!next) return undefined;
    return sendJob({ rules: next, players }, (chances) =>
      setLater({ games, known: [...known, { rules: next, length: distributionOf(chances) }] }),
    );
  }, [options]);
  return options;
}
