import { addressIn, currentLanguage, type LanguageCode } from '@lib/language';
import type { Setting } from './link-types';
import { platformWords } from './words';

export type ValuesOf<Settings> = {
  -readonly [Key in keyof Settings]?: Settings[Key] extends Setting<infer T> ? T : never;
};

/** The settings that one page's address can carry. People print these: add, but never change. */
export interface Link<Settings> {
  readonly settings: Settings;
  /**
   * Leaves other names alone. `problems` has a sentence for each value that could not be used.
   * Values are checked against each other, and against any that the page has `assumed`.
   */
  read(
    search: string,
    assumed?: ValuesOf<Settings>,
  ): { values: ValuesOf<Settings>; problems: string[] };
  /** "?goal=6&double=1", or "" when there is nothing to say. Undefined values are removed. */
  query(values: ValuesOf<Settings>, search?: string): string;
  href(path: string, values: ValuesOf<Settings>, language?: LanguageCode): string;
}

export function linkProblem(key: string, accepts: string): string {
  return platformWords.linkProblem(key, accepts);
}

/**
 * The address of a page of this site, under the base path or inside the single file. It keeps to
 * this page's language, if the other is translated.
 */
export function href(
  path: string,
  search: string = '',
  language: LanguageCode = currentLanguage(),
): string {
  const [page = '', anchor] = path.split('#');
  const address = import.meta.env.SINGLE_FILE
    ? `?page=${(page + search).replace('?', '&')}`
    : addressIn(language, page) + search;
  return anchor ? `${address}#${anchor}` : address;
}

export function defineLink<Settings extends Record<string, Setting<unknown>>>(
  settings: Settings,
): Link<Settings> {
  const query = (values: object, search: string = ''): string => {
    const params = new URLSearchParams(search);
    for (const [key, value] of Object.entries(values)) {
      if (value === undefined) params.delete(key);
      else params.set(key, settings[key]!.write(value));
    }
    const text = params.toString().replaceAll('%2C', ',');
    return text && `?${text}`;
  };

  return {
    settings,
    read(search, assumed = {}) {
      const params = new URLSearchParams(search);
      const values: Record<string, unknown> = {};
      const problems: string[] = [];
      for (const [key, setting] of Object.entries(settings)) {
        const text = params.get(key)?.trim();
        const value = text === undefined ? undefined : setting.read(text);
        const own = value === undefined ? {} : { [key]: value };
        const problem =
          text !== undefined && value === undefined
            ? linkProblem(key, setting.accepts())
            : setting.check?.(key, { ...assumed, ...values, ...own });
        if (problem) problems.push(problem);
        else Object.assign(values, own);
      }
      return { values: values as ValuesOf<Settings>, problems };
    },
    query,
    href: (path, values, language) => href(path, query(values), language),
  };
}

/** Leaves a value out of a link when it is the default. */
export function unlessUsual<T>(value: T, usual: T): T | undefined {
  return value === usual ? undefined : value;
}
