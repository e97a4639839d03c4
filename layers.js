// Which folder may import which. The linter holds this, and the build scopes styles by it.
import { readdirSync } from 'node:fs';

/**
 * The library's shared folders, and the others that each may import.
 * @type {Record<string, string[]>}
 */
const CORE = {
  rules: [],
  language: [],
  probability: ['rules', 'engine'],
  engine: ['rules', 'language'],
  'monte-carlo': ['rules', 'engine'],
  text: ['rules', 'engine', 'probability', 'language'],
  addition: ['rules', 'language'],
  spreadsheet: ['text', 'language'],
  statistics: ['rules', 'probability', 'text', 'language'],
  platform: ['rules', 'text', 'language'],
  'game-link': ['rules', 'engine', 'text', 'platform', 'language'],
  stage: ['platform', 'language'],
  events: ['rules', 'probability', 'text', 'platform', 'game-link', 'language'],
  saves: ['rules', 'engine', 'text', 'platform', 'language'],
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
  spreadsheet: ['ui'],
};

/** Folders that never import one another; pages and content put them together. */
export const ISLANDS = readdirSync('src/components').filter(
  (folder) => !(folder in SHARED) && !['site', 'guide'].includes(folder),
);
