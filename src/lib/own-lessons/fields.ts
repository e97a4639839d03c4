// How the editor describes an activity, so that a teacher never meets a link setting.
import { numbersFrom } from '@lib/rules';
import type { OwnScreen } from './own-lesson';

export type Settings = OwnScreen['settings'];

/** A setting's value and its name. The value "" leaves the setting out. */
export type Option = readonly [value: string, name: string];

export type Field = { readonly key: string; readonly label: string } & (
  | { readonly type: 'text'; readonly most: number }
  | { readonly type: 'menu' | 'samples'; readonly options: readonly Option[] }
  | { readonly type: 'switch' | 'illustration' }
  /** One menu for several settings. Each option is a link, with its `keys` in their order. */
  | {
      readonly type: 'preset';
      readonly keys: readonly string[];
      readonly options: readonly Option[];
    }
  /** A menu of where the screen ends. */
  | { readonly type: 'until'; readonly options: readonly Option[] }
);

export interface Kind {
  readonly activity: string;
  readonly name: string;
  readonly about: string;
  /** Its preview among the choices, in the grammar of `lib/illustration`. */
  readonly picture: string;
  /** The most numbers in a sum of its list, if it takes a list. */
  readonly addends?: 2 | 3;
  /** The settings that ask "8 + ? = 13". Without them, that is shown as any other sum. */
  readonly missing?: Settings;
  /** Its sums stay off the lesson's list, unless she puts them on. */
  readonly apart?: true;
  /** The `topic` of its own kind of worksheet. */
  readonly sheet?: string;
  /** How many sums or totals it runs to, when it has no list and so no end. */
  readonly until?: number;
  readonly starts?: Settings;
  /** How many fields are not folded away. Usually one, or none if it takes sums. */
  readonly inView?: number;
  fields(settings: Settings): Field[];
  /** Leaves out what is half filled in, and adds what follows from the rest. */
  tidy?(settings: Settings): Settings;
}

/** The settings that choose sums, which a list takes the place of. */
export const CHOOSES_SUMS: readonly string[] = [
  'facts',
  'family',
  'sums',
  'throws',
  'faces',
  'ask',
];

export function without(settings: Settings, keys: readonly string[]): Settings {
  return Object.fromEntries(Object.entries(settings).filter(([key]) => !keys.includes(key)));
}

export function text(key: string, label: string, most: number): Field {
  return { type: 'text', key, label, most };
}

export function menu(key: string, label: string, options: readonly Option[]): Field {
  return { type: 'menu', key, label, options };
}

export function preset(label: string, keys: readonly string[], options: readonly Option[]): Field {
  return { type: 'preset', key: keys.join(), label, keys, options };
}

export function ending(label: string, options: readonly Option[]): Field {
  return { type: 'until', key: 'until', label, options };
}

export function picture(place: number): Field {
  return { type: 'illustration', key: `picture${place}`, label: `Picture ${place}` };
}

/** `usual` is what the activity takes when the setting is left out. */
export const numbers = (from: number, to: number, usual?: number): Option[] =>
  numbersFrom(from, to).map((each) => [each === usual ? '' : String(each), String(each)]);

/** What a field shows for a screen. A switch is "1" or "". */
export function readField(field: Field, { settings, until }: OwnScreen, kind: Kind): string {
  if (field.type === 'until') return String(until ?? '');
  const value = settings[field.key] ?? '';
  // A plan may spell out the usual number.
  if (field.type === 'menu' && field.options.some(([each, name]) => !each && name === value))
    return '';
  if (field.type !== 'preset') return value;
  const played = kind.tidy?.(settings) ?? settings;
  return field.keys.flatMap((key) => (played[key] ? `${key}=${played[key]}` : [])).join('&');
}

export function withField(field: Field, screen: OwnScreen, value: string): OwnScreen {
  if (field.type === 'until') return { ...screen, until: value ? Number(value) : undefined };
  const { settings } = screen;
  if (field.type === 'preset') {
    const chosen = Object.fromEntries(new URLSearchParams(value));
    return { ...screen, settings: { ...without(settings, field.keys), ...chosen } };
  }
  const { key } = field;
  return { ...screen, settings: value ? { ...settings, [key]: value } : without(settings, [key]) };
}
