import { STANDARD_RULES, type RuleSet } from '@lib/rules';
import { LINK_SETTINGS } from './link-settings';
import type { Setting } from './link-types';

export type LinkKey = keyof typeof LINK_SETTINGS;

export type LinkValues = {
  -readonly [Key in LinkKey]?: (typeof LINK_SETTINGS)[Key] extends Setting<infer T> ? T : never;
};

export interface Link {
  readonly values: LinkValues;
  /** A sentence for each value that could not be used. */
  readonly problems: string[];
}

export const RULE_KEYS = ['goal', 'double', 'turn', 'rounds'] as const;

export function linkProblem(key: LinkKey, accepts: string = LINK_SETTINGS[key].accepts): string {
  return `The link’s “${key}” setting was ignored: it must be ${accepts}.`;
}

/** Reads the settings that a page understands, and leaves any others alone. */
export function readLink(keys: readonly LinkKey[], search: string = location.search): Link {
  const query = new URLSearchParams(search);
  const values: Record<string, unknown> = {};
  const problems: string[] = [];
  for (const key of keys.filter((key) => query.has(key))) {
    const value = LINK_SETTINGS[key].read(query.get(key)!.trim());
    if (value === undefined) problems.push(linkProblem(key));
    else values[key] = value;
  }
  return { values, problems };
}

/** "?goal=6&double=1", or "" when there is nothing to say. Undefined values are removed. */
export function toQuery(values: LinkValues, search: string = ''): string {
  const query = new URLSearchParams(search);
  for (const [key, value] of Object.entries(values)) {
    const setting: Setting<unknown> = LINK_SETTINGS[key as LinkKey];
    if (value === undefined) query.delete(key);
    else query.set(key, setting.write(value));
  }
  const text = query.toString().replaceAll('%2C', ',');
  return text && `?${text}`;
}

/** The address of a page of this site, under the base path. */
export function href(path: string, values: LinkValues = {}): string {
  const [page, anchor] = path.split('#');
  const address = import.meta.env.BASE_URL.replace(/\/$/, '') + page + toQuery(values);
  return anchor ? `${address}#${anchor}` : address;
}

export function rulesFromLink(values: LinkValues, usual: RuleSet = STANDARD_RULES): RuleSet {
  return {
    goal: values.goal ?? usual.goal,
    doubleStep: values.double ?? usual.doubleStep,
    turn: values.turn ?? usual.turn,
    rounds: values.rounds === 'none' ? undefined : (values.rounds ?? usual.rounds),
  };
}

/** Leaves a value out of a link when it is the default. */
export function unlessUsual<T>(value: T, usual: T): T | undefined {
  return value === usual ? undefined : value;
}

export function rulesToLink(rules: RuleSet): LinkValues {
  return {
    goal: unlessUsual(rules.goal, STANDARD_RULES.goal),
    double: unlessUsual(rules.doubleStep, STANDARD_RULES.doubleStep),
    turn: unlessUsual(rules.turn, STANDARD_RULES.turn),
    rounds: rules.rounds,
  };
}
