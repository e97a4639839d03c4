import { rulesFromLink } from '@lib/game-link';
import { linkProblem, oneOf, whole, type Setting, type ValuesOf } from '@lib/platform';
import { EVENT_KINDS, type ThrowEvent } from '@lib/probability';
import { LIMITS, type RuleSet } from '@lib/rules';
import { eventOf, valueOf, valuesFor } from './choices';
import { eventWords } from './words';

/** A number that suits the link's own rules, which must be declared before it. */
function valueSetting(kind: 'number' | 'total'): Setting<number> {
  return {
    ...whole({ min: 0, max: LIMITS.dice.max * LIMITS.face.max }),
    accepts: () => eventWords.accepts[kind],
    check(key, values) {
      const allowed = valuesFor(kind, rulesFromLink(values));
      if (!(key in values) || allowed.includes(values[key] as number)) return undefined;
      return linkProblem(key, whole({ min: allowed[0]!, max: allowed.at(-1)! }).accepts());
    },
  };
}

export const EVENT_SETTINGS = {
  event: oneOf(EVENT_KINDS),
  need: valueSetting('number'),
  total: valueSetting('total'),
};

type EventValues = ValuesOf<typeof EVENT_SETTINGS>;

/** `need` or `total` alone says which kind of event is meant. */
export function eventFromLink(values: EventValues, rules: RuleSet, usual: ThrowEvent): ThrowEvent {
  const { event, need, total } = values;
  const kind =
    event ?? (need !== undefined ? 'number' : total !== undefined ? 'total' : usual.kind);
  return eventOf(kind, rules, (kind === 'number' ? need : total) ?? valueOf(usual));
}

export function eventToLink(event: ThrowEvent): EventValues {
  return {
    event: 'value' in event ? undefined : event.kind,
    need: event.kind === 'number' ? event.value : undefined,
    total: event.kind === 'total' ? event.value : undefined,
  };
}
