import { readFile, writeFile } from 'node:fs/promises';
import { deflateRawSync } from 'node:zlib';
import type { AstroIntegration } from 'astro';
import { build, type BuildOptions, type Plugin } from 'esbuild';
import postcss from 'postcss';
import { TARGETS } from '../floor/browsers.js';
import { GUARD, OLDEST_BROWSERS, policyHash } from '../floor/guard-script.js';
import { SITE_NAME } from '../src/components/site/identity.ts';
import { LANGUAGE_CODES, LANGUAGES, type LanguageCode } from '../src/lib/language/languages.ts';
import {
  BUNDLED,
  catalogueModules,
  ENGLISH_FILES,
  languageOfFile,
  readCatalogue,
} from './catalogues.ts';
import { islandStyles } from './island-styles.ts';

/** Confining the styles is the slow part of the work, and is the same in every language. */
const confined = new Map<string, string>();

async function styleSheet(path: string, code: LanguageCode): Promise<string> {
  const css =
    confined.get(path) ??
    (await postcss([islandStyles()]).process(await readFile(path), { from: path })).css;
  confined.set(path, css);
  // A font inside the file is never late, but `optional` could still pass it over.
  return css.replace(/@font-face\s*\{[^}]*\}/g, (face) =>
    (languageOfFile(face) ?? code) === code ? face.replace('optional', 'block') : '',
  );
}

const stylesIn = (code: LanguageCode): Plugin => ({
  name: 'styles',
  setup({ onLoad }) {
    onLoad({ filter: /\.css$/ }, async ({ path }) => ({
      loader: 'css',
      contents: await styleSheet(path, code),
    }));
  },
});

async function bundle(options: BuildOptions): Promise<string[]> {
  const { outputFiles } = await build({
    outdir: 'unwritten',
    legalComments: 'none',
    ...options,
    ...BUNDLED,
  });
  return outputFiles.map(({ text }) => text);
}

/** The English stays beside a translation, because the teacher's tools are in it. */
const entryFor = (code: LanguageCode): string =>
  code === 'en'
    ? `import { start } from './main'; start();`
    : `import { start } from './main';
       import * as catalogues from 'catalogues:${code}/${[...ENGLISH_FILES.keys()]}';
       start({ code: '${code}', catalogues });`;

const pack = (text: string): string => deflateRawSync(text, { level: 9 }).toString('base64');

async function singleFilePage(
  code: LanguageCode,
  site: string,
  lessons: { PLANS: unknown; PHRASES: unknown },
): Promise<string> {
  const [script = '', style = ''] = await bundle({
    stdin: { contents: entryFor(code), resolveDir: 'src/single-file' },
    target: TARGETS,
    loader: { '.woff2': 'dataurl' },
    define: {
      'import.meta.env': JSON.stringify({
        SINGLE_FILE: true,
        BASE_URL: '/',
        PROD: true,
        ...lessons,
      }),
    },
    plugins: [catalogueModules, stylesIn(code)],
    // A file can start no worker, so long work is done in the page.
    logOverride: { 'empty-import-meta': 'silent' },
  });
  const [unpack = ''] = await bundle({
    entryPoints: ['src/single-file/unpack.ts'],
    target: 'es2015',
  });
  const policy = [
    "default-src 'none'",
    `script-src ${[GUARD, unpack, script].map((each) => `'${policyHash(each)}'`).join(' ')}`,
    `style-src '${policyHash(style)}'`,
    'font-src data:',
    'img-src data:',
    "base-uri 'none'",
  ];
  const icon = await readFile('public/favicon.svg', 'base64');
  const fontLicence = await readFile('node_modules/@fontsource/andika/LICENSE', 'utf8');
  const { preview } = await readCatalogue(code, 'singleFile');
  const { tooOld } = await readCatalogue(code, 'site');
  const { locale, direction } = LANGUAGES[code];

  return `<!doctype html>
<html lang="${locale}" dir="${direction}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<meta http-equiv="content-security-policy" content="${policy.join('; ')}">
<title>${SITE_NAME}</title>
<link rel="icon" href="data:image/svg+xml;base64,${icon}">
<script data-too-old="${tooOld(OLDEST_BROWSERS)}">${GUARD}</script>
<script>${unpack}</script>
</head>
<body data-site="${site}">
<main class="island"><h1>${SITE_NAME}</h1><p>${preview}</p></main>
<script type="text/plain" id="packed-style">${pack(style)}</script>
<script type="text/plain" id="packed-script">${pack(script)}</script>
<script type="text/plain" id="licences">${await readFile('LICENSE', 'utf8')}\n${fontLicence}</script>
</body>
</html>
`;
}

/** Writes the lessons, classroom, practice, game and explorer as one page a language. */
export function singleFile(): AstroIntegration {
  let site = '';
  return {
    name: 'single-file',
    hooks: {
      'astro:config:done'({ config }) {
        site = `${config.site ?? ''}${config.base}`.replace(/\/$/, '');
      },
      async 'astro:build:done'({ dir }) {
        const read = async (file: URL): Promise<{ phrases?: unknown }> =>
          JSON.parse(await readFile(file, 'utf8'));
        const PLANS = await read(new URL('lesson/plans.json', dir));
        for (const code of LANGUAGE_CODES) {
          const folder = new URL(code === 'en' ? '.' : `${code}/`, dir);
          const { phrases } = await read(new URL('lesson/board.json', folder));
          const page = await singleFilePage(code, site, { PLANS, PHRASES: phrases });
          await writeFile(new URL('round-the-clock.html', folder), page);
        }
      },
    },
  };
}
