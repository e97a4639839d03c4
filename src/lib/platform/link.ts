import { replaceSearch } from './history';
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
    search?: string,
    assumed?: ValuesOf<Settings>,
  ): { values: ValuesOf<Settings>; problems: string[] };
  /** "?goal=6&double=1", or "" when there is nothing to say. Undefined values are removed. */
  query(values: ValuesOf<Settings>, search?: string): string;
  href(path: string, values: ValuesOf<Settings>): string;
  /** Changes the address bar, without adding a step to the back button. */
  update(values: ValuesOf<Settings>): void;
  clear(): void;
}

export function linkProblem(key: string, accepts: string): string {
  return platformWords.linkProblem(key, accepts);
}

/** The address of a page of this site, under the base path or inside the single file. */
export function href(path: string, search: string = ''): string {
  const [page, anchor] = path.split('#');
  const address = import.meta.env.SINGLE_FILE
    ? `?page=${(page + search).replace('?', '&')}`
    : import.meta.env.BASE_URL.replace(/\/$/, '') + page + search;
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
  const update = (values: object): void => replaceSearch(query(values, location.search));

  return {
    settings,
    read(search = location.search, assumed = {}) {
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
    href: (path, values) => href(path, query(values)),
    update,
    clear: () => update(Object.fromEntries(Object.keys(settings).map((key) => [key, undefined]))),
  };
}

/** Leaves a value out of a link when it is the default. */
export function unlessUsual<T>(value: T, usual: T): T | undefined {
  return value === usual ? undefined : value;
}
