import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import * as v from 'valibot';
import { useNoted } from '@components/ui/use-noted';
import { randomSeed } from '@lib/game';
import { MAX_GAMES, startRaces, type Races, type SimulatorSettings } from '@lib/simulator';
import { sendJob } from './send-job';

/** What was played, so that a reload can play it again. */
const WANTED = v.object({ setup: v.string(), seed: v.number(), games: v.number() });

export interface RaceControls {
  readonly wins: readonly number[];
  readonly played: number;
  readonly target: number;
  /** Plays on, or goes back, until this many have been played. None starts afresh. */
  playTo(games: number): void;
}

export function useRaces({ rules, players, seed: fixedSeed }: SimulatorSettings): RaceControls {
  const setup = JSON.stringify([rules, players]);
  const [wanted, setWanted] = useNoted('races', WANTED, { setup, seed: 0, games: 0 });
  const [state, setState] = useState<{ key: string; races: Races }>();
  const target = wanted.setup === setup ? wanted.games : 0;
  const key = `${setup} ${wanted.seed}`;
  const races = state?.key === key && state.races.runs <= target ? state.races : undefined;

  useEffect(() => {
    if (target > 0 && !races) setState({ key, races: startRaces(rules, players, wanted.seed) });
  }, [key, target, races]);
  useLayoutEffect(() => {
    if (!races || races.runs >= target) return undefined;
    return sendJob({ simulation: races, target }, (after) => setState({ key, races: after }));
  }, [races, target]);

  return {
    wins: races?.wins ?? Array(players).fill(0),
    played: races?.runs ?? 0,
    target,
    playTo(games) {
      const seed = target > 0 ? wanted.seed : (fixedSeed ?? randomSeed());
      setWanted({ setup, seed, games: Math.min(games, MAX_GAMES) });
    },
  };
}
