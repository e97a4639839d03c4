function replaceEntry(state: unknown, address?: string): void {
  try {
    history.replaceState(state, '', address);
  } catch {
    // Some iframes forbid it and Safari rations it. The page works without.
  }
}

export function replaceSearch(search: string): void {
  if (search !== location.search) {
    replaceEntry(history.state, location.pathname + search + location.hash);
  }
}

const notes: Record<string, string> = {};
const writeNotes = (): void => replaceEntry({ ...history.state, ...notes });

/** Leaves a note that a reload or the back button will find, but a fresh visit will not. */
export function noteInHistory(name: string, value: string): void {
  notes[name] = value;
  if (recallFromHistory(name) !== value) writeNotes();
  // Following an anchor makes a new, empty history entry.
  addEventListener('hashchange', writeNotes);
}

export function recallFromHistory(name: string): string | undefined {
  const value: unknown = history.state?.[name];
  return typeof value === 'string' ? value : undefined;
}
