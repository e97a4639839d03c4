import * as v from 'valibot';
import { randomSeed, SEEDS } from '@lib/engine';
import { rulesFromLink, rulesToLink } from '@lib/game-link';
import { waitFor, wholeClock, type Experiment } from '@lib/monte-carlo';
import { LIMITS, sameRules, STANDARD_RULES, type RuleSet } from '@lib/rules';
import { rulesSchema, wholeSchema } from '@lib/saves';
import { highestNeed, MAX_RUNS, MISSES, SIMULATOR_LINK } from '@lib/simulator';
import {
  followView,
  growTwoViews,
  revealTool,
  viewInLink,
  type Activity,
  type ActivityTool,
  type Scene,
  type TwoViews,
  type Way,
} from '@lib/stage';
import { words } from './words';

export const RUN_VIEWS = ['runs', 'due'] as const;
const RUNGS = { runs: [1, 10, 100, 1000, 10_000], due: [10_000] };
const WATCHING = ['asked', 'playing', 'seen'] as const;

/** Many waits or games, and then "Is it due?", or where a game's throws went. */
export interface Runs extends TwoViews<(typeof RUN_VIEWS)[number]> {
  readonly need: number | 'clock';
  readonly rules: RuleSet;
  readonly seed: number;
  /** Without it, every fresh start has new dice. */
  readonly fixedSeed?: number;
  /** The misses to ask about. Without it, a number is chosen to suit the wait. */
  readonly after?: number;
  /** The last run is shown throw by throw. The view says when it is playing, and has been seen. */
  readonly watch?: (typeof WATCHING)[number];
}

/** Turns and rounds make no difference to how many throws one player needs. */
export function experimentOf({ need, rules }: Pick<Runs, 'need' | 'rules'>): Experiment {
  return need === 'clock'
    ? wholeClock({ ...rules, turn: 'single', rounds: undefined })
    : waitFor(need, { ...rules, goal: Math.max(need, LIMITS.goal.min) });
}

export function isWatching({ watch }: Runs): boolean {
  return watch === 'asked' || watch === 'playing';
}

/** A watched run is counted when its last throw is seen. */
export function runsCounted(runs: Runs): number {
  return runs.size - Number(isWatching(runs));
}

/** A watched run that is cut short is not counted, and will be the next to be played. */
export function runTo(runs: Runs, size: number): Runs {
  return { ...runs, size: Math.min(size, MAX_RUNS), watch: undefined };
}

/** Starts a run throw by throw, or skips to the end of the one being watched. */
export function watchRun(runs: Runs): Runs {
  if (isWatching(runs)) return { ...runs, watch: 'seen' };
  return runs.size < MAX_RUNS ? { ...runs, size: runs.size + 1, watch: 'asked' } : runs;
}

export function startAfresh(runs: Runs): Runs {
  return { ...runTo(runs, 0), floor: 0, seed: runs.fixedSeed ?? randomSeed() };
}

/** Other dice may be unable to make the number that was being waited for. */
export function withRules(runs: Runs, rules: RuleSet): Runs {
  const { need } = runs;
  return { ...runs, rules, need: need === 'clock' ? need : Math.min(need, highestNeed(rules)) };
}

function step(runs: Runs, way: Way): Runs | undefined {
  if (runs.watch === 'playing')
    return way === 'forward' ? watchRun(runs) : runTo(runs, runsCounted(runs));
  const next = growTwoViews(RUN_VIEWS, RUNGS[runs.view], runs, way);
  if (!next || next.size === runs.size) return next;
  return next.size === 1 && way === 'forward' ? watchRun(runs) : runTo(next, next.size);
}

export function askAbout({ need }: Runs): string {
  return need === 'clock' ? words.howLongAGame : words.howLongUntil(need);
}

function scene(runs: Runs): Scene {
  const { need, view, size, revealed, watch } = runs;
  const followUp = need === 'clock' ? words.whereDidTheyGo : words.isItDue;
  const nameStep = (next: Runs): string => {
    if (watch === 'playing') return words.skip;
    if (next.view !== view) return followUp;
    if (next.size === size) return words.showExpected;
    return next.watch ? words.watchOne : words.runTo(next.size);
  };
  const next = step(runs, 'forward');
  const guessing = view === 'runs' && size === 0 && !revealed;
  return {
    headline: view === 'runs' ? askAbout(runs) : followUp,
    // Any other line depends on the runs, so the view adds it.
    line: guessing ? words.whatShape : undefined,
    forward: next && nameStep(next),
  };
}

function tools(runs: Runs): ActivityTool<Runs>[] {
  const { view, size } = runs;
  return [
    {
      label: words.watchAnother,
      byClicker: true,
      off: view !== 'runs' || isWatching(runs) || size === MAX_RUNS,
      onPress: () => watchRun(runs),
    },
    {
      label: words.startAgain,
      byClicker: true,
      onPress: () => ({ ...startAfresh(runs), view: 'runs', opening: 'runs', revealed: false }),
    },
    revealTool(runs),
  ];
}

const sizeSchema = wholeSchema({ min: 0, max: MAX_RUNS });

export const RUNS: Activity<Runs> = {
  link: {
    read(search) {
      const { values, problems } = SIMULATOR_LINK.read(search);
      const rules = rulesFromLink(values);
      const rulesGiven = values.goal !== undefined || !sameRules(rules, STANDARD_RULES);
      const view = viewInLink(RUN_VIEWS, search) ?? 'runs';
      const size = values.runs ?? 0;
      const state: Runs = {
        need: values.need ?? (rulesGiven ? 'clock' : STANDARD_RULES.goal),
        rules,
        seed: values.seed ?? randomSeed(),
        fixedSeed: values.seed,
        after: values.after,
        size,
        floor: size,
        view,
        opening: view,
        revealed: values.exact ?? false,
      };
      return { state, problems };
    },
    write({ need, rules, revealed, after, fixedSeed, size, view }, search) {
      const { runs = 0 } = SIMULATOR_LINK.read(search).values;
      const settings = { need, ...rulesToLink(rules), exact: revealed, after, seed: fixedSeed };
      return SIMULATOR_LINK.query(
        // The runs that a link opened with leave it once they have been cleared.
        size < runs ? { ...settings, runs: undefined } : settings,
        followView(RUN_VIEWS, view, search),
      );
    },
  },
  schema: v.pipe(
    v.object({
      need: v.union([v.literal('clock'), wholeSchema({ min: 1, max: LIMITS.goal.max })]),
      rules: rulesSchema,
      seed: wholeSchema(SEEDS),
      fixedSeed: v.optional(wholeSchema(SEEDS)),
      after: v.optional(wholeSchema(MISSES)),
      size: sizeSchema,
      floor: sizeSchema,
      view: v.picklist(RUN_VIEWS),
      opening: v.picklist(RUN_VIEWS),
      revealed: v.boolean(),
      watch: v.optional(v.picklist(WATCHING)),
    }),
    v.check(({ need, rules }) => need === 'clock' || need <= highestNeed(rules)),
    v.check(({ size, watch }) => !watch || size > 0),
  ),
  step,
  scene,
  tools,
};
