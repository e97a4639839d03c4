import { eventFromLink, eventOf, eventToLink, valueOf } from '@lib/events';
import { gameToLink, rulesFromLink } from '@lib/game-link';
import { unlessUsual, type ValuesOf } from '@lib/platform';
import { happens, type ThrowEvent } from '@lib/probability';
import { isThrowWith, kitOf, type AnyThrow, type RuleSet } from '@lib/rules';
import { EXPLORER_LINK, type VIEWS } from './link';
import { readingOrder } from './tour';

export interface Exploring {
  readonly rules: RuleSet;
  readonly event: ThrowEvent;
  readonly view: (typeof VIEWS)[number];
  /** Until a throw is chosen, the first hit is shown. */
  readonly chosen?: AnyThrow;
}

const USUAL_EVENT: ThrowEvent = { kind: 'number', value: 5 };

export function readExploring(search: string): { state: Exploring; problems: string[] } {
  const { values, problems } = EXPLORER_LINK.read(search);
  const rules = rulesFromLink(values);
  const event = eventFromLink(values, rules, USUAL_EVENT);
  const { view = 'grid', show } = values;
  return { state: { rules, event, view, chosen: show?.[0] }, problems };
}

export function exploringToLink(state: Exploring): ValuesOf<typeof EXPLORER_LINK.settings> {
  return {
    ...eventToLink(state.event),
    ...gameToLink(state.rules),
    view: unlessUsual(state.view, 'grid'),
    show: state.chosen && [state.chosen],
  };
}

/** The change that takes new rules on, keeping as much of the question as still makes sense. */
export function exploreUnder({ event, chosen }: Exploring, rules: RuleSet): Partial<Exploring> {
  return {
    rules,
    event: eventOf(event.kind, rules, valueOf(event)),
    chosen: isThrowWith(kitOf(rules), chosen) ? chosen : undefined,
  };
}

export function throwOnShow({
  rules,
  event,
  chosen,
}: Pick<Exploring, 'rules' | 'event' | 'chosen'>): AnyThrow {
  const throws = readingOrder(rules);
  return chosen ?? throws.find((dice) => happens(event, dice)) ?? throws[0]!;
}

/** Only two dice have a pyramid that can be drawn. */
export function canStack(rules: RuleSet): boolean {
  return kitOf(rules).length === 2;
}
