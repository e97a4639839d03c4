// Which folder may import which. The linter holds this, and the build scopes styles by it.
import { readdirSync } from 'node:fs';

const WORDS = ['language', 'english'];

/**
 * The library's shared folders, and the others that each may import.
 * @type {Record<string, string[]>}
 */
const CORE = {
  rules: [],
  probability: ['rules', 'engine'],
  engine: ['rules'],
  hunt: ['rules', 'probability'],
  'monte-carlo': ['rules', 'engine'],
  language: [],
  english: ['language'],
  text: ['rules', 'engine', 'probability', ...WORDS],
  addition: ['rules', ...WORDS],
  spreadsheet: ['text', ...WORDS],
  statistics: ['rules', 'probability', 'text', ...WORDS],
  platform: ['rules', ...WORDS],
  'game-link': ['rules', 'engine', 'text', 'platform', ...WORDS],
  stage: ['platform', ...WORDS],
  illustration: ['rules', 'platform', ...WORDS],
  events: ['rules', 'probability', 'text', 'platform', 'game-link', ...WORDS],
  sums: ['rules', 'engine', 'text', 'addition', 'platform', 'game-link', 'stage', ...WORDS],
  stories: ['addition', ...WORDS],
  dealing: ['rules', 'engine', 'addition', 'platform', 'saves', 'stage', ...WORDS],
  saves: ['rules', 'engine', 'text', 'platform', ...WORDS],
};

/**
 * A feature that is built on another.
 * @type {Record<string, string[]>}
 */
const BUILT_ON = { 'practice-records': ['practice'], 'own-lessons': ['lesson', 'practice'] };

/** Any other folder is a feature, which may import the core and what it is built on. */
export const LIBRARY = Object.fromEntries(
  readdirSync('src/lib').map((folder) => [
    folder,
    CORE[folder] ?? [...Object.keys(CORE), ...(BUILT_ON[folder] ?? [])],
  ]),
);

/** Component folders that any island may use, and the others that each may import. */
export const SHARED = {
  ui: [],
  dice: ['ui'],
  charts: ['ui', 'stage'],
  addition: ['dice'],
  illustration: ['dice', 'addition'],
  prose: ['ui', 'dice'],
  qr: [],
  records: ['ui', 'share'],
  share: ['ui', 'qr'],
  stage: ['ui', 'share'],
  sums: ['ui', 'dice', 'addition', 'stage'],
  spreadsheet: ['ui'],
  trials: ['ui'],
};

/**
 * Shared components know only the library's core, unless they exist to serve the features named
 * here. `records` shows, guards and backs up what is kept about children, for several islands,
 * and `trials` plays the simulator's runs and races for two activities.
 * @type {Record<string, string[]>}
 */
const SERVES = {
  records: ['practice', 'practice-records', 'dice-results', 'own-lessons', 'taught'],
  trials: ['simulator'],
};

/** The library folders that each folder of shared components may import. */
export const SHARED_LIBRARY = Object.fromEntries(
  Object.keys(SHARED).map((folder) => [folder, [...Object.keys(CORE), ...(SERVES[folder] ?? [])]]),
);

/** An activity may use the library and the shared components, and any island may use an activity. */
export const ACTIVITIES = readdirSync('src/activities').filter((name) => !name.includes('.'));

/** Folders that never import one another; pages and content put them together. */
export const ISLANDS = readdirSync('src/components').filter(
  (folder) => !(folder in SHARED) && !['site', 'guide', 'plans'].includes(folder),
);
