import { href } from '@lib/platform';
import { createSearch, INDEX_FILE, type Search } from '@lib/search';

let loading: Promise<Search> | undefined;

async function fetchSearch(): Promise<Search> {
  const response = await fetch(href(`/${INDEX_FILE}`));
  if (!response.ok) throw new Error(`The search index gave status ${response.status}.`);
  // A filter's "Blocked" page comes with status 200, and fails here.
  return createSearch(await response.json());
}

/** Fetches the index once. A failure is forgotten, so that the next call tries again. */
export function loadSearch(): Promise<Search> {
  return (loading ??= fetchSearch().catch((error) => {
    loading = undefined;
    throw error;
  }));
}
