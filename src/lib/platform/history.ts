/**
 * A dialog adds a history entry `over` the page's own, so that Back closes it. The two entries
 * stand for one page: each takes on the other's notes and settings, and Back passes through both.
 */
type Layer = 'over' | 'under';

const notes: Record<string, string> = {};
const dialogs: (() => void)[] = [];
let entry: { state?: { layer?: Layer }; search: string } | undefined;

/** Entries from before a switch of language have the old path, and take on this page's. */
const OPENED = globalThis.location?.href.replace(/[?#].*/, '');

function setEntry(
  how: 'pushState' | 'replaceState',
  state: object,
  search = location.search,
  hash = location.hash,
): void {
  try {
    // A whole address, since a path alone that begins with two slashes names another host.
    history[how](state, '', OPENED + search + hash);
  } catch {
    // Some iframes forbid it and Safari rations it. The page works without.
  }
  followHistory();
}

function onTravel(): void {
  const [from, layer] = [entry!, history.state?.layer];
  if (!layer || !from.state?.layer || layer === from.state.layer)
    return setEntry('replaceState', history.state);
  setEntry('replaceState', { ...from.state, layer }, from.search);
  if (layer === 'over') return;
  const close = dialogs.pop();
  if (!close) return history.back();
  close();
  if (dialogs.length > 0) layerOver();
}

export function followHistory(): void {
  entry = { state: history.state, search: location.search };
  addEventListener('popstate', onTravel);
}

function layerOver(): void {
  if (history.state?.layer === 'over') return followHistory();
  setEntry('replaceState', { ...history.state, layer: 'under' });
  setEntry('pushState', { ...history.state, layer: 'over' });
}

/** Has the back button call `close` instead of leaving the page. Returns the way to stop. */
export function closeOnBack(close: () => void): () => void {
  dialogs.push(close);
  layerOver();
  // The entry stays: going back here would cancel a link that was pressed in the dialog.
  return () => void (dialogs.includes(close) && dialogs.splice(dialogs.indexOf(close), 1));
}

export function replaceSearch(search: string): void {
  if (search !== location.search) setEntry('replaceState', history.state, search);
}

/** What follows `start` in the address's fragment, if that is how it begins. */
export function readFragment(start: string): string | undefined {
  return location.hash.startsWith(start) ? location.hash.slice(start.length) : undefined;
}

/** Reads a fragment, and takes it out of the address. */
export function takeFragment(start: string): string | undefined {
  const text = readFragment(start);
  if (text !== undefined) setEntry('replaceState', history.state, location.search, '');
  return text;
}

/** For a page that shows what a fragment with this `start` holds: a browser does not reload for another. */
export function reloadOnFragment(start: string, before?: () => void): () => void {
  const shown = readFragment(start);
  const reload = (): void => {
    // An anchor, such as the one that skips to the content, leaves the page as it is.
    if (readFragment(start) === shown || (location.hash && readFragment(start) === undefined))
      return;
    before?.();
    location.reload();
  };
  addEventListener('hashchange', reload);
  return () => removeEventListener('hashchange', reload);
}

const writeNotes = (): void => setEntry('replaceState', { ...history.state, ...notes });

/** Leaves a note that a reload or the back button will find, but a fresh visit will not. */
export function noteInHistory(name: string, value: string): void {
  notes[name] = value;
  if (history.state?.[name] !== value) writeNotes();
  // Following an anchor makes a new, empty history entry.
  addEventListener('hashchange', writeNotes);
}

export function recallFromHistory(name: string): string | undefined {
  const value: unknown = history.state?.[name] ?? notes[name];
  return typeof value === 'string' ? value : undefined;
}
