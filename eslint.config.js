import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import a11y from 'eslint-plugin-jsx-a11y';
import hooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { SOURCE } from './floor/lint.js';
import { ISLANDS, LIBRARY, SHARED, SHARED_LIBRARY } from './layers.js';
import { wordsInCatalogues } from './lint-words.js';

const forbid = (files, ...patterns) => ({
  files: [files],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          { regex: '^@lib/[^/]+/', message: "Import from the folder's index." },
          ...patterns,
        ],
      },
    ],
  },
});

const only = (prefix, allowed) => ({
  regex: `^${prefix}/(?!(${allowed.join('|')})(/|$))`,
  message: `This folder may import only: ${allowed.join(', ') || 'its own files'}.`,
});

const noClimbing = {
  regex: '^\\.\\./',
  message: 'Reach other folders through @lib or @components.',
};

const noActivities = { regex: '^@activities', message: 'Only islands import activities.' };

export default defineConfig(
  { ignores: ['dist', '.astro', 'test-results'] },
  js.configs.recommended,
  ts.configs.strict,
  astro.configs['flat/jsx-a11y-recommended'],
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  // The type checker knows the global types, which this rule does not.
  { files: ['**/*.astro'], rules: { 'no-undef': 'off' } },
  { files: ['**/*.tsx'], rules: a11y.flatConfigs.recommended.rules },
  {
    files: ['src/**/*.{ts,tsx}'],
    plugins: { hooks },
    rules: { 'hooks/rules-of-hooks': 'error' },
  },
  {
    files: ['src/**/*.{ts,tsx}'],
    // A script inside an Astro file has no place in the TypeScript project. It is checked once built.
    // Endpoints and the content's configuration run only in Node.
    ignores: ['**/*.astro/**', 'src/pages/**', 'src/content.config.ts'],
    languageOptions: { parserOptions: { project: true } },
    ...SOURCE,
  },
  {
    // Indexing is checked strictly, so `!` is how a known-good index is marked.
    rules: { '@typescript-eslint/no-non-null-assertion': 'off' },
  },
  {
    files: ['{src,integrations}/**/*.{ts,tsx}'],
    // A page's English is its type.
    ignores: ['src/content/pages/{figures,odds,rules}.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    // French sets a no-break space before ? ! : and inside « ».
    files: ['src/languages/fr/**'],
    rules: { 'no-irregular-whitespace': ['error', { skipTemplates: true }] },
  },
  wordsInCatalogues,
  forbid('src/components/**', noClimbing),
  Object.entries(LIBRARY).map(([folder, allowed]) =>
    forbid(`src/lib/${folder}/**`, noClimbing, only('@lib', allowed), {
      regex: '^(@components/|@activities|preact|astro)',
      message: 'The library never imports views.',
    }),
  ),
  Object.entries(SHARED).map(([folder, allowed]) =>
    forbid(
      `src/components/${folder}/**`,
      noClimbing,
      only('@components', allowed),
      only('@lib', SHARED_LIBRARY[folder]),
      noActivities,
    ),
  ),
  forbid('src/activities/*/**', noClimbing, only('@components', Object.keys(SHARED)), noActivities),
  ISLANDS.map((folder) =>
    forbid(`src/components/${folder}/**`, noClimbing, only('@components', Object.keys(SHARED))),
  ),
  // An island's English-only tools are in its `teacher` folder, and may use the rest of it.
  forbid(
    'src/components/*/teacher/**',
    { ...noClimbing, regex: '^\\.\\./\\.\\./' },
    only('@components', Object.keys(SHARED)),
  ),
  forbid(
    'src/components/*/teacher/*/**',
    { ...noClimbing, regex: '^\\.\\./\\.\\./\\.\\./' },
    only('@components', Object.keys(SHARED)),
  ),
  {
    files: ['src/lib/**'],
    ignores: ['src/lib/platform/**'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...['window', 'document', 'localStorage', 'location', 'history', 'navigator'],
      ],
    },
  },
);
