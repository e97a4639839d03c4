import * as v from 'valibot';
import { randomSeed, SEEDS } from '@lib/engine';
import {
  eventFromLink,
  eventOf,
  eventSchema,
  eventToLink,
  eventWords,
  valueOf,
  valuesFor,
} from '@lib/events';
import { EXPERIMENT_LINK, MAX_THROWS, type ExperimentValues } from '@lib/experiment';
import { rulesFromLink, rulesToLink } from '@lib/game-link';
import { EVENT_KINDS, type ThrowEvent } from '@lib/probability';
import { kitOf, type RuleSet } from '@lib/rules';
import { rulesSchema, wholeSchema } from '@lib/saves';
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

export const THROW_SIZES = [1, 10, 100, 1000, 10_000, 100_000, 1_000_000];
export const THROW_VIEWS = ['throws', 'event'] as const;

/** The computer's throws: their totals, and then one event among them. */
export interface Throws extends TwoViews<(typeof THROW_VIEWS)[number]> {
  readonly rules: RuleSet;
  readonly event: ThrowEvent;
  readonly seed: number;
  /** Which of the seed's samples: starting again moves on to the next. */
  readonly sample: number;
  readonly relative: boolean;
  /** Any totals that the class has go on the charts too. */
  readonly withOurs: boolean;
}

/** What was chosen, as against what was thrown. */
function choicesToLink({ rules, event, revealed, relative }: Throws): ExperimentValues {
  return {
    ...rulesToLink(rules),
    ...eventToLink(event),
    exact: revealed || undefined,
    relative: relative || undefined,
  };
}

/** The settings that repeat these very throws. */
export function throwsToLink(throws: Throws): ExperimentValues {
  const { seed, sample, size } = throws;
  return { ...choicesToLink(throws), seed, sample: sample || undefined, runs: size || undefined };
}

export function nextSample(throws: Throws): Throws {
  return { ...throws, sample: throws.sample + 1, size: 0, floor: 0 };
}

/** What has been thrown with other dice, by their faces. */
type Shelf = Readonly<Record<string, Pick<Throws, 'sample' | 'size'>>>;

/** Each set of dice keeps its own throws, so trying another loses none. */
export function changeRules(
  state: Throws,
  shelf: Shelf,
  rules: RuleSet,
): { state: Throws; shelf: Shelf } {
  const { sample, size } = state;
  const keyOf = (each: RuleSet): string => JSON.stringify(kitOf(each));
  const kept = { ...shelf, [keyOf(state.rules)]: { sample, size } };
  const event = eventOf(state.event.kind, rules, valueOf(state.event));
  return { state: { ...state, rules, event, size: 0, ...kept[keyOf(rules)] }, shelf: kept };
}

function step(throws: Throws, way: Way): Throws | undefined {
  return growTwoViews(THROW_VIEWS, THROW_SIZES, throws, way);
}

function nameStep(now: Throws, next: Throws): string {
  if (next.view !== now.view) return words.followEvent;
  if (next.size > now.size) return next.size === 1 ? words.throwOnce : words.throwTo(next.size);
  return now.view === 'throws' ? words.showExpected : words.showProbability;
}

/** The line depends on what was thrown, and on the class's own totals, so the view adds it. */
function scene(throws: Throws): Scene {
  const next = step(throws, 'forward');
  return {
    headline: throws.view === 'throws' ? words.whichTotal : words.howOften(throws.event),
    forward: next && nameStep(throws, next),
  };
}

function tools(throws: Throws): ActivityTool<Throws>[] {
  const { rules, event, view } = throws;
  const events = EVENT_KINDS.flatMap((kind) => {
    const values = valuesFor(kind, rules);
    return values.length > 0
      ? values.map((value) => eventOf(kind, rules, value))
      : eventOf(kind, rules);
  });
  return [
    {
      label: words.startAgain,
      byClicker: true,
      onPress: () => ({ ...nextSample(throws), revealed: false }),
    },
    {
      label: words.event,
      folded: view === 'throws',
      options: events.map((each) => eventWords.title(each)),
      chosen: events.findIndex(
        (each) => each.kind === event.kind && valueOf(each) === valueOf(event),
      ),
      onChoose: (at) => ({ ...throws, event: events[at]!, revealed: false }),
    },
    revealTool(throws, { folded: view === 'event' }),
  ];
}

const sizeSchema = wholeSchema({ min: 0, max: MAX_THROWS });

export const THROWS: Activity<Throws> = {
  link: {
    read(search) {
      const { values, problems } = EXPERIMENT_LINK.read(search);
      const rules = rulesFromLink(values);
      const view = viewInLink(THROW_VIEWS, search) ?? 'throws';
      const size = values.runs ?? 0;
      const state = {
        rules,
        event: eventFromLink(values, rules, { kind: 'total', value: 7 }),
        seed: values.seed ?? randomSeed(),
        sample: values.sample ?? 0,
        size,
        floor: size,
        view,
        opening: view,
        revealed: values.exact ?? false,
        relative: values.relative ?? false,
        withOurs: true,
      };
      return { state, problems };
    },
    write: (throws, search) =>
      EXPERIMENT_LINK.query(choicesToLink(throws), followView(THROW_VIEWS, throws.view, search)),
  },
  schema: v.object({
    rules: rulesSchema,
    event: eventSchema,
    seed: wholeSchema(SEEDS),
    sample: wholeSchema(SEEDS),
    size: sizeSchema,
    floor: sizeSchema,
    view: v.picklist(THROW_VIEWS),
    opening: v.picklist(THROW_VIEWS),
    revealed: v.boolean(),
    relative: v.boolean(),
    withOurs: v.boolean(),
  }),
  step,
  scene,
  tools,
};
