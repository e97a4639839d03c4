import { rulesFromLink } from '@lib/game-link';
import { linkProblem, oneOf, whole, type Setting, type ValuesOf } from '@lib/platform';
import { EVENT_KINDS, type EventKind, type ThrowEvent } from '@lib/probability';
import { LIMITS, type RuleSet } from '@lib/rules';
import { eventOf, valueOf, valuesFor } from './choices';

/** A number that suits the link's own rules, which must be declared before it. */
function valueSetting(kind: EventKind): Setting<number> {
  return {
    ...whole({ min: 0, max: LIMITS.dice.max * LIMITS.face.max }),
    accepts: kind === 'total' ? 'a total of the dice' : 'a number on the clock',
    check(key, values) {
      const allowed = valuesFor(kind, rulesFromLink(values));
      if (!(key in values) || allowed.includes(values[key] as number)) return undefined;
      return linkProblem(key, `a whole number from ${allowed[0]} to ${allowed.at(-1)}`);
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
