import { useLayoutEffect, useState } from 'preact/hooks';
import { noteInHistory, recallFromHistory, replaceSearch } from '@lib/platform';

/** How a tool's inputs are written as link settings, and read back. */
export interface Linked<State> {
  read(search: string): { state: State; problems: string[] };
  /** The new query, keeping whatever else `search` holds. */
  write(state: State, search: string): string;
}

/**
 * Inputs that start from the page's link, and that a reload or the back button brings back.
 * They are kept in the address, or under a `note` when they would disturb the page's other tools.
 */
export function useLinked<State>(
  linked: Linked<State>,
  note?: string,
): [State, (part: Partial<State>) => void, string[]] {
  const [{ state, problems }, set] = useState(() => linked.read(''));
  useLayoutEffect(() => {
    const search = (note && recallFromHistory(note)) || location.search;
    if (!search) return;
    set(linked.read(search));
    // Another tool may yet put its own settings in the address.
    if (note) noteInHistory(note, search);
  }, []);

  const change = (part: Partial<State>): void => {
    const next = { ...state, ...part };
    set({ state: next, problems });
    if (note) noteInHistory(note, linked.write(next, '') || '?');
    else replaceSearch(linked.write(next, location.search));
  };
  return [state, change, problems];
}
