import type { AstroIntegration } from 'astro';
import type { Rollup } from 'vite';

/** Any of these paths, each from the start of a name. */
const anyOf = (...paths: string[]): RegExp => new RegExp(`/(${paths.join('|')})`);

/**
 * Scripts that are used together, and compress far better so. Rollup arranges all the rest. A group
 * may import only from itself and from those above it, or else Rollup warns of a circle.
 */
const SCRIPTS = {
  // Pages with no island need this much, and must not load the rest to get it.
  language: anyOf(
    'src/lib/(language|english)/',
    'platform/switch-language',
    'src/languages/(index|fetched)',
    'preload-helper',
  ),
  shared: anyOf(
    'node_modules/(preact|valibot|@astrojs/preact)/',
    'src/lib/(rules|engine|platform|saves)/',
    'lib/(text/(kit|throws|words)|probability/(alike|ways)|game-link/(dice-settings|words))\\.',
    'lib/stage/(activity|noted|words)|stage/use-activity|share/(Share|words)\\.|records/OwnTab',
    'ui/(Choice|Confirm|Dialog|Icon|\\w*Notice|NumberField|PageLink|ShowMore|Switch|words)\\.',
    'ui/(LanguageSwitch|live-text|off-page|on-demand|use-)',
    'dice/(Clock|Dice|Die|Equation|Shapes|pips|words)\\.|addition/dice-looks',
  ),
  table: anyOf(
    'src/lib/(game-link/|text/rules|stage/(growth|link))|stage/use-presenting',
    'ui/(BarTable|NameField|SavedList|SettingsPanel|StepRuleSwitch|TableSwitches)\\.',
    'dice/(DicePicker|Run)\\.',
  ),
  driver: anyOf('src/(lib|components)/stage/'),
  playing: anyOf(
    'lib/game/(hints|link|narration|questions|seats|sound|store|words|young)\\.',
    'game/(AddingQuestions|Asking|Confetti|SoundSwitch|count-total)\\.',
    'game/use-(arrival|effects|match|play|shortcut)\\.',
  ),
  facts: anyOf(
    'lib/(addition/(facts|families|step|words)|practice/(class-in-use|marks|checksum))\\.',
  ),
  pictures: anyOf(
    'src/(lib|components)/addition/(?!StoryPicture|PartsAndWhole|Creature|fact-family)',
  ),
  sums: anyOf('src/(lib|components)/sums/(?!drawing|words)'),
  records: anyOf(
    'lib/practice/(class-code|digits|gate|joining|link|merge-sets|pack[\\w-]+|progress|records)\\.',
    'lib/practice/(register|set-words|sets|stores|tablet|timeline|unsaved|words)\\.',
    'components/records/(FactMap|FactMarks|Gate)\\.',
  ),
};

/** A page links each of these that it has any use for. Astro would write a sheet a component. */
const STYLES = {
  // Its `@page` rule must reach no other page.
  print: /\/src\/components\/print\//,
  game: /\/src\/\w+\/game\//,
  adding:
    /\/src\/\w+\/(addition|sums|classroom|race|add|ways|story|glance|families|practice|practice-records)\//,
  site: /\/src\/(styles|layouts|pages|components\/(site|search|ui|dice|stage|charts|records|spreadsheet|qr|share))\/|\/guide\/(Island|WaysIn)\./,
  guide: /\/src\/components\/(guide|plans|weeks|privacy)\//,
  lesson: /\/src\/\w+\/(lesson|illustration|slide|vote|tablets|makes)\//,
  odds: /\/src\/\w+\/odds\//,
  // The odds page links this too, for the few links that bring the explorer to it.
  explorer: /\/src\/\w+\/(explorer|walk)\//,
  tools: /./,
};

const groupOf = (id: string, groups: Record<string, RegExp>): string | undefined =>
  Object.keys(groups).find((name) => groups[name]!.test(id));

const styleChunk = (id: string): string | undefined =>
  id.endsWith('.css') ? groupOf(id, STYLES) : undefined;

const CLIENT: Rollup.RollupOptions = {
  output: {
    manualChunks: (id) => styleChunk(id) ?? groupOf(id, SCRIPTS),
    onlyExplicitManualChunks: true,
  },
  // Otherwise an island may get a second file that only re-exports the first.
  preserveEntrySignatures: 'allow-extension',
  // Astro would fetch this only for an island that is given a signal, and none is.
  external: ['@preact/signals'],
};

/** With no options a page fetches up to 100 small scripts, which compress badly. */
export function bundling(): AstroIntegration {
  return {
    name: 'bundling',
    hooks: {
      'astro:build:setup'({ target, updateConfig }) {
        updateConfig({
          build:
            target === 'client'
              ? { minify: 'terser', reportCompressedSize: false, rollupOptions: CLIENT }
              : // Astro works out each page's stylesheets from the server's build.
                { rollupOptions: { output: { manualChunks: styleChunk } } },
        });
      },
    },
  };
}
