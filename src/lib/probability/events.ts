import { allThrows, makes, totalOf, type AnyThrow, type RuleSet } from '@lib/rules';
import { alikeThrows } from './alike';

export const EVENT_KINDS = ['number', 'total', 'double', 'even', 'six'] as const;
export type EventKind = (typeof EVENT_KINDS)[number];

/** Something that a throw does or does not do. A `number` is made as in the game. */
export type ThrowEvent =
  | { readonly kind: 'number' | 'total'; readonly value: number }
  | { readonly kind: 'double' | 'even' | 'six' };

export function happens(event: ThrowEvent, dice: AnyThrow): boolean {
  switch (event.kind) {
    case 'number':
      return makes(event.value, dice);
    case 'total':
      return totalOf(dice) === event.value;
    case 'double':
      return new Set(dice).size < dice.length;
    case 'even':
      return totalOf(dice) % 2 === 0;
    case 'six':
      return dice.includes(6);
  }
}

export function waysOfEvent(event: ThrowEvent, rules: RuleSet): number {
  return alikeThrows(rules).reduce(
    (all, { dice, ways }) => all + (happens(event, dice) ? ways : 0),
    0,
  );
}

export function chanceOfEvent(event: ThrowEvent, rules: RuleSet): number {
  return waysOfEvent(event, rules) / allThrows(rules).length;
}
