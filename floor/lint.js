// The linter's part in holding the floor. `npm run lint` checks the source, where types say whose
// member a name is. A test checks the built files, which take in dependencies and Astro's own tags.
import css from '@eslint/css';
import html from '@html-eslint/eslint-plugin-react';
import baseline from 'eslint-plugin-baseline-js';
import es from 'eslint-plugin-es-x';
import { BASELINE_YEAR as available } from './browsers.js';

/** Baseline dates these later, but every browser of the floor has them. */
const IN_THE_FLOOR = {
  scripts: [
    ...[
      'array-at',
      'string-at',
      'object-hasown',
      'structured-clone',
      'dialog',
      'broadcast-channel',
    ],
    // Dated by phones that the floor leaves out.
    ...['print', 'keyboard-events'],
    // The build makes classic workers of them.
    'js-modules-workers',
  ],
  atRules: ['layer'],
  selectors: ['focus-visible', 'backdrop', 'marker'],
  properties: [
    ...['accent-color', 'appearance', 'color-scheme', 'outline'],
    // The build adds the prefixed forms.
    ...['box-decoration-break', 'print-color-adjust', 'user-select'],
  ],
  values: {
    'align-content': ['start', 'end'],
    'align-self': ['start', 'end'],
    'overflow-wrap': ['anywhere'],
  },
};

/** Refinements that a page does not miss when they are ignored. */
const NICETIES = {
  atRules: ['page'],
  media: ['forced-colors', 'scripting'],
  properties: [
    ...['forced-color-adjust', 'overscroll-behavior', 'paint-order', 'resize'],
    ...['content-visibility', 'scrollbar-gutter', 'text-size-adjust', 'text-wrap'],
  ],
  values: { 'break-after': ['avoid'], 'break-before': ['avoid'] },
};

/** @type {import('eslint').Linter.Config} */
export const SOURCE = {
  plugins: { baseline: { rules: baseline.rules }, html },
  rules: {
    'baseline/use-baseline': [
      'error',
      {
        available,
        includeWebApis: { preset: 'type-aware' },
        includeJsBuiltins: { preset: 'type-aware' },
        ignoreFeatures: IN_THE_FLOOR.scripts,
      },
    ],
    'html/use-baseline': ['error', { available }],
  },
};

const NEW_UNIT = '(cq(w|h|i|b|min|max)|[dsl]v(w|h|i|b|min|max)|r?lh)';
const NEW_FUNCTION = '(color-mix|light-dark|ok(lch|lab)|round|mod|rem)';

/**
 * What `css/use-baseline` does not look into: custom properties, the inside of a function or of a
 * value with a variable in it, and `:nth-child(… of …)`.
 */
const UNSEEN = [
  `Raw[value=/\\d${NEW_UNIT}\\b|(^|[^\\w-])${NEW_FUNCTION}\\(/]`,
  `Function Dimension[unit=/^${NEW_UNIT}$/]`,
  `Function Function[name=/^${NEW_FUNCTION}$/]`,
  'Nth[selector]',
].map((selector) => ({
  selector: `${selector}:not(Atrule[name=supports] *)`,
  message: 'The oldest browsers lack this. Put it under @supports.',
}));

/** @type {import('eslint').Linter.Config[]} */
export const BUILT = [
  {
    files: ['**/*.css'],
    plugins: { css },
    language: 'css/css',
    rules: {
      'css/use-baseline': [
        'error',
        {
          available,
          allowAtRules: [...IN_THE_FLOOR.atRules, ...NICETIES.atRules],
          allowSelectors: IN_THE_FLOOR.selectors,
          allowMediaConditions: NICETIES.media,
          allowProperties: [...IN_THE_FLOOR.properties, ...NICETIES.properties],
          allowPropertyValues: { ...IN_THE_FLOOR.values, ...NICETIES.values },
        },
      ],
      'no-restricted-syntax': ['error', ...UNSEEN],
    },
  },
  {
    files: ['**/*.js'],
    plugins: { 'es-x': es },
    rules: {
      ...es.configs['flat/restrict-to-es2022'].rules,
      // Safari before 16.4 refuses the whole file that holds one.
      'es-x/no-regexp-lookbehind-assertions': 'error',
      // Built code has no types, so these go by name alone.
      ...Object.fromEntries(
        ['findlast-findlastindex', 'toreversed', 'tosorted', 'tospliced'].map((method) => [
          `es-x/no-array-prototype-${method}`,
          ['error', { aggressive: true }],
        ]),
      ),
    },
  },
];
