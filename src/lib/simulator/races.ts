import { lastPlace, turnContinues, type RuleSet } from '@lib/rules';
import {
  createStream,
  nextOutcome,
  startSimulation,
  wholeClock,
  type ThrowStream,
} from '@lib/monte-carlo';

/** Many games between the same seats. Like a `Simulation`, it is plain data of a fixed size. */
export interface Races {
  readonly rules: RuleSet;
  readonly runs: number;
  /** By seat, in order of play. Level leaders share a win equally. */
  readonly wins: readonly number[];
  readonly stream: ThrowStream;
  readonly gains: Uint8Array;
}

export function startRaces(rules: RuleSet, players: number, seed: number): Races {
  const { gains } = startSimulation(wholeClock(rules), seed);
  return {
    rules,
    runs: 0,
    wins: Array(players).fill(0),
    stream: createStream(seed, 1, rules),
    gains,
  };
}

/** Plays one game, and leaves each seat's place where it ended. */
function playRace({ rules, stream, gains }: Races, places: Uint8Array): void {
  const { turn, rounds = Infinity } = rules;
  const last = lastPlace(rules);
  const codes = gains.length / (last + 1);
  places.fill(1);
  for (let round = 0; round < rounds; round++) {
    for (let seat = 0; seat < places.length; seat++) {
      let gain: number;
      let taken = 0;
      do {
        gain = gains[places[seat]! * codes + nextOutcome(stream)]!;
        if ((places[seat]! += gain) > last) return;
      } while (turnContinues(turn, gain > 0, ++taken));
    }
  }
}

export function playRaces(before: Races, games: number): Races {
  const wins = [...before.wins];
  const after = { ...structuredClone(before), runs: before.runs + games, wins };
  const places = new Uint8Array(wins.length);
  for (let game = 0; game < games; game++) {
    playRace(after, places);
    const furthest = Math.max(...places);
    const level = places.reduce((count, place) => count + Number(place === furthest), 0);
    places.forEach((place, seat) => (wins[seat]! += place === furthest ? 1 / level : 0));
  }
  return after;
}
