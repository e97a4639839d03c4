// Keeps English in the catalogues, wherever a child, a class or a family would see it.

/** Features for the teacher alone, and the figures of the English pages. All others are held to it. */
const ENGLISH_ONLY = [
  'dice-results',
  'experiment',
  'guide',
  'own-lessons',
  'planner',
  'plans',
  'privacy',
  'quiz',
  'simulator',
  'spreadsheet',
  'statistics',
  'what-if',
];

const SHOWN = 'JSXAttribute[name.name=/^(aria-label|label|title|placeholder|alt|hint)$/]';
const LETTERS = '/\\p{L}/u';
const BRACES = `:matches(JSXElement, JSXFragment, ${SHOWN}) > JSXExpressionContainer`;
const BRANCH = ':matches(ConditionalExpression, LogicalExpression)';

const inlineWords = {
  selector: [
    `JSXText[value=${LETTERS}]`,
    ...[SHOWN, BRACES, `${BRACES} > ${BRANCH}`, `${BRACES} > ${BRANCH} > ${BRANCH}`].flatMap(
      (holder) => [
        `${holder} > Literal[value=${LETTERS}]`,
        `${holder} > TemplateLiteral > TemplateElement[value.cooked=${LETTERS}]`,
      ],
    ),
  ].join(', '),
  message: 'Words belong in a catalogue: the words.ts of this feature.',
};

const grammar = {
  selector: 'ImportDeclaration[source.value="@lib/english"]',
  message: 'English grammar belongs in a catalogue: the words.ts of this feature.',
};

const CATALOGUE = '/^(words|\\w+Words)$/';
const earlyLookup = {
  selector: `:matches(${[
    `MemberExpression[object.name=${CATALOGUE}]`,
    `VariableDeclarator[id.type="ObjectPattern"][init.name=${CATALOGUE}]`,
    `SpreadElement[argument.name=${CATALOGUE}]`,
  ]}):not(:function *)`,
  message: 'Look words up when they are needed. As a module loads, they are still English.',
};

const refuse = (extensions, ...syntax) => ({
  files: [`src/{activities,components,layouts,lib,single-file}/**/*.${extensions}`],
  ignores: [
    '**/words.ts',
    '**/teacher/**',
    'src/lib/practice-records/{class-list,draft}.ts',
    `src/{components,lib}/{${ENGLISH_ONLY}}/**`,
  ],
  rules: { 'no-restricted-syntax': ['error', ...syntax] },
});

export const wordsInCatalogues = [
  refuse('{ts,tsx}', inlineWords, grammar, earlyLookup),
  // An Astro component's top level runs for each page, once its language is set.
  refuse('astro', inlineWords, grammar),
];
