// Which folder may import which. The linter holds this, and the build scopes styles by it.
import { readdirSync } from 'node:fs';

/**
 * The library's shared folders, and the others that each may import.
 * @type {Record<string, string[]>}
 */
const CORE = {
  rules: [],
  probability: ['rules', 'game'],
  game: ['rules'],
  simulation: ['rules', 'game'],
  text: ['rules', 'game', 'probability'],
  addition: ['rules'],
  table: ['text'],
  statistics: ['rules', 'probability', 'text'],
  platform: ['rules', 'game', 'text'],
  stage: ['platform'],
  events: ['rules', 'probability', 'text', 'platform'],
  saves: ['rules', 'game', 'text', 'platform'],
};

/** Any other folder is a feature, which may import the core but no other feature. */
export const LIBRARY = Object.fromEntries(
  readdirSync('src/lib').map((folder) => [folder, CORE[folder] ?? Object.keys(CORE)]),
);

/** Component folders that any island may use, and the others that each may import. */
export const SHARED = {
  ui: [],
  dice: ['ui'],
  charts: ['ui', 'stage'],
  addition: ['dice'],
  qr: [],
  records: ['ui'],
  stage: ['ui'],
  table: ['ui'],
};

/** Folders that never import one another; pages and content put them together. */
export const ISLANDS = readdirSync('src/components').filter(
  (folder) => !(folder in SHARED) && !['site', 'guide'].includes(folder),
);
