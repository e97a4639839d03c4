import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import * as v from 'valibot';
import { useNoted } from '@components/ui/use-noted';
import { randomSeed } from '@lib/engine';
import { rulesToLink } from '@lib/game-link';
import {
  MAX_GAMES,
  SIMULATOR_LINK,
  startRaces,
  type Races,
  type SimulatorSettings,
} from '@lib/simulator';
import { sendJob } from './send-job';

/** What was played with each set-up, so that a reload or coming back to it can play it again. */
const PLAYED = v.record(v.string(), v.object({ seed: v.number(), games: v.number() }));

export interface RaceControls {
  readonly wins: readonly number[];
  readonly played: number;
  readonly target: number;
  /** Plays on, or goes back, until this many have been played. None starts afresh. */
  playTo(games: number): void;
}

export function useRaces({ rules, players, seed: fixedSeed }: SimulatorSettings): RaceControls {
  const setup = SIMULATOR_LINK.query({ ...rulesToLink(rules), players });
  const [played, setPlayed] = useNoted('races', PLAYED, {});
  const wanted = played[setup] ?? { seed: 0, games: 0 };
  const [state, setState] = useState<{ key: string; races: Races }>();
  const target = wanted.games;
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
      setPlayed({ ...played, [setup]: { seed, games: Math.min(games, MAX_GAMES) } });
    },
  };
}
