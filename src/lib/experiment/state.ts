import { eventFromLink, eventOf, eventToLink, valueOf, valuesFor } from '@lib/events';
import { rulesFromLink, rulesToLink } from '@lib/game-link';
import { EVENT_KINDS, type ThrowEvent } from '@lib/probability';
import { kitOf, type RuleSet } from '@lib/rules';
import { grow } from '@lib/stage';
import { formatNumber } from '@lib/language';
import type { ExperimentValues } from './link';

export const THROW_SIZES = [1, 10, 100, 1000, 10_000, 100_000, 1_000_000];

/** All that fixes what the experiment shows. */
export interface ExperimentState {
  readonly rules: RuleSet;
  readonly event: ThrowEvent;
  readonly seed: number;
  /** Which of the seed's samples: starting again moves on to the next. */
  readonly sample: number;
  readonly throws: number;
  readonly revealed: boolean;
  readonly relative: boolean;
}

export function stateFromLink(values: ExperimentValues, seed: number): ExperimentState {
  const rules = rulesFromLink(values);
  return {
    rules,
    event: eventFromLink(values, rules, { kind: 'total', value: 7 }),
    seed: values.seed ?? seed,
    sample: values.sample ?? 0,
    throws: values.runs ?? 0,
    revealed: values.exact ?? false,
    relative: values.relative ?? false,
  };
}

/** What was chosen, as against what was thrown. */
export function choicesToLink({
  rules,
  event,
  revealed,
  relative,
}: ExperimentState): ExperimentValues {
  return {
    ...rulesToLink(rules),
    ...eventToLink(event),
    exact: revealed || undefined,
    relative: relative || undefined,
  };
}

export function throwsToLink({ seed, sample, throws }: ExperimentState): ExperimentValues {
  return { seed, sample: sample || undefined, runs: throws || undefined };
}

/** What has been thrown with other dice, by their faces. */
export type Shelf = Readonly<Record<string, Pick<ExperimentState, 'sample' | 'throws'>>>;

/** Each set of dice keeps its own throws, so trying another loses none. */
export function changeRules(
  state: ExperimentState,
  shelf: Shelf,
  rules: RuleSet,
): { state: ExperimentState; shelf: Shelf } {
  const { event, sample, throws } = state;
  const keyOf = (each: RuleSet): string => JSON.stringify(kitOf(each));
  const kept = { ...shelf, [keyOf(state.rules)]: { sample, throws } };
  return {
    state: {
      ...state,
      rules,
      event: eventOf(event.kind, rules, valueOf(event)),
      throws: 0,
      ...kept[keyOf(rules)],
    },
    shelf: kept,
  };
}

export type ExperimentView = 'throws' | 'event';

/** Where a press of the clicker leads, and what it is called. Undefined at either end. */
export function stepExperiment(
  view: ExperimentView,
  { throws, revealed }: ExperimentState,
  forward: boolean,
  floor: number = 0,
): { view: ExperimentView; throws: number; revealed: boolean; name: string } | undefined {
  const next = grow(THROW_SIZES, { size: throws, revealed }, forward, floor);
  if (view === 'event' && !forward && !revealed)
    return { view: 'throws', throws, revealed: true, name: 'Back' };
  if (!next)
    return forward && view === 'throws'
      ? { view: 'event', throws, revealed: false, name: 'Follow one event' }
      : undefined;
  const reveal = view === 'throws' ? 'Show what to expect' : 'Show the probability';
  const name =
    next.size === throws
      ? reveal
      : next.size === 1
        ? 'Throw once'
        : `Throw to ${formatNumber(next.size)}`;
  return { view, throws: next.size, revealed: next.revealed, name };
}

/** For a menu that has to hold every event at once. */
export function allEvents(rules: RuleSet): ThrowEvent[] {
  return EVENT_KINDS.flatMap((kind) => {
    const values = valuesFor(kind, rules);
    return values.length > 0
      ? values.map((value) => eventOf(kind, rules, value))
      : eventOf(kind, rules);
  });
}
