// Which folder may import which. The linter holds this, and the build scopes styles by it.
import { readdirSync } from 'node:fs';

/** Component folders that any island may use, and the others that each may import. */
export const SHARED = { ui: [], dice: ['ui'], charts: ['ui'] };

/** Folders that never import one another; pages and content put them together. */
export const ISLANDS = readdirSync('src/components').filter(
  (folder) => !(folder in SHARED) && !['site', 'guide'].includes(folder),
);
