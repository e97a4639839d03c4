import { noteInHistory, recallFromHistory, replaceSearch } from './history';
import type { Link, ValuesOf } from './link';

/** Where a tool's link settings are read from, and written back to. Both are like "?goal=6". */
export interface LinkSource {
  read(): string;
  write(search: string): void;
}

/** The page's address. Writing to it adds no step to the back button. */
export const ADDRESS: LinkSource = { read: () => location.search, write: replaceSearch };

/** Starts from the address and then keeps to a note, so as not to disturb the page's other tools. */
export function notedSource(name: string, opening: () => string = ADDRESS.read): LinkSource {
  const write = (search: string): void => noteInHistory(name, search || '?');
  return {
    read() {
      const search = recallFromHistory(name) ?? opening();
      // Another tool may yet put its own settings in the address.
      if (search) write(search);
      return search;
    },
    write,
  };
}

/** Settings that a page gives, which last only as long as it does. */
export function givenSource(search: string): LinkSource {
  return { read: () => search, write: (next) => void (search = next) };
}

/** How a tool's state is written as link settings, and read back. */
export interface Linked<State> {
  /** `problems` has a sentence for each setting that could not be used. */
  read(search: string): { state: State; problems: string[] };
  /** The new query, keeping whatever else `search` holds. */
  write(state: State, search: string): string;
}

/** State that is just a link's settings, over those that are `usual`. */
export function linkedSettings<Settings, State extends ValuesOf<Settings>>(
  link: Link<Settings>,
  usual: State,
): Linked<ValuesOf<Settings> & State> {
  return {
    read(search) {
      const { values, problems } = link.read(search);
      return { state: { ...usual, ...values }, problems };
    },
    write: link.query,
  };
}
