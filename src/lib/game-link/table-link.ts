import {
  createDice,
  PACES,
  SEEDS,
  START_KINDS,
  USUAL_SETTINGS,
  type DiceSource,
  type Settings,
} from '@lib/engine';
import { anyThrows } from './dice-settings';
import { defineLink, unlessUsual, type ValuesOf, oneOf, whole } from '@lib/platform';
import { RULE_SETTINGS, rulesFromLink, rulesToLink, throwList } from './rule-link';

/** Repeatable dice. */
export const DICE_LINK = defineLink({ throws: anyThrows, seed: whole(SEEDS) });

/** The settings that any table has, whether of players or of teams. */
export const TABLE_SETTINGS = {
  ...RULE_SETTINGS,
  start: oneOf(START_KINDS),
  style: oneOf(['list', 'counter']),
  dice: oneOf(['screen', 'real']),
  pace: oneOf(PACES),
  ...DICE_LINK.settings,
  throws: throwList,
};

type TableValues = ValuesOf<typeof TABLE_SETTINGS>;

export function diceFromLink({ seed, throws }: TableValues): DiceSource | undefined {
  return seed === undefined && !throws ? undefined : createDice(seed, throws);
}

export function tableFromLink(values: TableValues, usual: Settings): Settings {
  return {
    ...usual,
    rules: rulesFromLink(values, usual.rules),
    start: values.start ?? usual.start,
    realDice: values.dice === 'real',
    counter: values.style === 'counter',
    pace: values.pace ?? usual.pace,
  };
}

export function tableToLink({ rules, start, realDice, counter, pace }: Settings): TableValues {
  return {
    ...rulesToLink(rules),
    start: unlessUsual(start, USUAL_SETTINGS.start),
    dice: realDice ? 'real' : undefined,
    style: counter ? 'counter' : undefined,
    pace: unlessUsual(pace, USUAL_SETTINGS.pace),
  };
}
