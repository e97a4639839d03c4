import * as v from 'valibot';
import { randomSeed, SEEDS } from '@lib/engine';
import { rulesFromLink, rulesToLink } from '@lib/game-link';
import { joinSentences } from '@lib/language';
import { unlessUsual } from '@lib/platform';
import { winChances } from '@lib/probability';
import { numbersFrom, type RuleSet } from '@lib/rules';
import { rulesSchema, wholeSchema } from '@lib/saves';
import { RACERS, SIMULATOR_LINK } from '@lib/simulator';
import {
  grow,
  revealTool,
  type Activity,
  type ActivityTool,
  type Growth,
  type Scene,
} from '@lib/stage';
import { words } from './words';

export const RACE_SIZES = [10, 100, 1000, 10_000, 100_000];
export const MAX_RACES = 1_000_000;
export const PLAYER_COUNTS = numbersFrom(RACERS.min, RACERS.max);
export const USUAL_PLAYERS = 2;

interface Setup {
  readonly rules: RuleSet;
  readonly players: number;
}

/** Many races, and each seat's share of the wins beside its exact chance. */
export interface Fair extends Setup, Growth {
  readonly seed: number;
  /** What was played with other set-ups, so that trying another loses none. */
  readonly shelf: Readonly<Record<string, Pick<Fair, 'seed' | 'size' | 'floor'>>>;
}

export interface FairScene extends Scene {
  /** Each seat's chance, once revealed. */
  readonly exact?: readonly number[];
}

export function setupKey({ rules, players }: Setup): string {
  return SIMULATOR_LINK.query({ ...rulesToLink(rules), players });
}

/** Each set-up has its own races, and its own floor. */
export function changeSetup(fair: Fair, part: Partial<Setup>): Fair {
  const { seed, size, floor } = fair;
  const next = { ...fair, ...part };
  const all = { ...fair.shelf, ...(size > 0 && { [setupKey(fair)]: { seed, size, floor } }) };
  const { [setupKey(next)]: kept, ...shelf } = all as Fair['shelf'];
  return { ...next, size: 0, floor: 0, ...kept, shelf };
}

/** The first step on the stage. Back leaves alone all that has been played, with any set-up. */
export function fromHere(fair: Fair): Fair {
  const shelf = Object.entries(fair.shelf).map(([key, was]) => [key, { ...was, floor: was.size }]);
  return { ...fair, floor: fair.size, revealed: false, shelf: Object.fromEntries(shelf) };
}

function describeFairness(chances: readonly number[]): string {
  const gap = (Math.max(...chances) - Math.min(...chances)) * chances.length;
  return joinSentences([
    words.chances(chances[0]!, chances.length, chances.at(-1)!),
    gap < 1e-4 ? words.fair : gap < 0.05 ? words.helpsALittle : words.helps,
  ]);
}

function scene(fair: Fair): FairScene {
  const { rules, players, size, revealed } = fair;
  const next = grow(RACE_SIZES, fair, 'forward');
  const exact = revealed ? winChances(rules, Array(players).fill(1)) : undefined;
  return {
    headline: words.isItFair,
    // Otherwise it depends on the races, so the view adds it.
    line: exact ? describeFairness(exact) : size === 0 ? words.guess : undefined,
    forward: next && (next.size > size ? words.playTo(next.size) : words.showExact),
    exact,
  };
}

function tools(fair: Fair): ActivityTool<Fair>[] {
  return [
    {
      label: words.players,
      options: PLAYER_COUNTS.map((count) => words.playerCount(count)),
      chosen: PLAYER_COUNTS.indexOf(fair.players),
      onChoose: (at) => ({
        ...changeSetup(fair, { players: PLAYER_COUNTS[at]! }),
        revealed: false,
      }),
    },
    revealTool(fair, { label: words.showExact }),
  ];
}

const sizeSchema = wholeSchema({ min: 0, max: MAX_RACES });
const PLAYED = { seed: wholeSchema(SEEDS), size: sizeSchema, floor: sizeSchema };

export const FAIR: Activity<Fair, FairScene> = {
  link: {
    read(search) {
      const { values, problems } = SIMULATOR_LINK.read(search);
      const { players = USUAL_PLAYERS, seed = randomSeed(), exact: revealed = false } = values;
      const rules = rulesFromLink(values);
      return { state: { rules, players, seed, revealed, size: 0, floor: 0, shelf: {} }, problems };
    },
    write(fair, search) {
      const linked = { ...fair, rules: rulesFromLink(SIMULATOR_LINK.read(search).values) };
      // The runs share the address, and to them even `goal=12` says something.
      const rules = setupKey(linked) !== setupKey(fair) && rulesToLink(fair.rules);
      const players = unlessUsual(fair.players, USUAL_PLAYERS);
      return SIMULATOR_LINK.query({ ...rules, players }, search);
    },
  },
  schema: v.object({
    ...PLAYED,
    rules: rulesSchema,
    players: wholeSchema(RACERS),
    revealed: v.boolean(),
    shelf: v.record(v.string(), v.object(PLAYED)),
  }),
  step: (fair, way) => grow(RACE_SIZES, fair, way),
  scene,
  tools,
};
