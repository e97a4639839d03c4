import { readFile, writeFile } from 'node:fs/promises';
import { deflateRawSync } from 'node:zlib';
import type { AstroIntegration } from 'astro';
import { build, type BuildOptions, type Plugin } from 'esbuild';
import postcss from 'postcss';
import { TARGETS } from '../floor/browsers.js';
import { GUARD, OLDEST_BROWSERS, policyHash } from '../floor/guard-script.js';
import { SITE_NAME } from '../src/components/site/identity.ts';
import { islandStyles } from './island-styles.ts';

const styles: Plugin = {
  name: 'styles',
  setup({ onLoad }) {
    onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { css } = await postcss([islandStyles()]).process(await readFile(path), { from: path });
      // A font inside the file is never late, but `optional` could still pass it over.
      return { loader: 'css', contents: css.replaceAll('display: optional', 'display: block') };
    });
  },
};

async function bundle(entry: string, options: BuildOptions): Promise<string[]> {
  const { outputFiles } = await build({
    entryPoints: [`src/single-file/${entry}`],
    outdir: 'unwritten',
    bundle: true,
    minify: true,
    charset: 'utf8',
    legalComments: 'none',
    ...options,
    write: false,
  });
  return outputFiles.map(({ text }) => text);
}

const pack = (text: string): string => deflateRawSync(text, { level: 9 }).toString('base64');

async function singleFilePage(site: string, plans: unknown): Promise<string> {
  const [script = '', style = ''] = await bundle('main.tsx', {
    target: TARGETS,
    loader: { '.woff2': 'dataurl' },
    define: {
      'import.meta.env': JSON.stringify({
        SINGLE_FILE: true,
        BASE_URL: '/',
        PROD: true,
        PLANS: plans,
      }),
    },
    plugins: [styles],
    // A file can start no worker, so long work is done in the page.
    logOverride: { 'empty-import-meta': 'silent' },
  });
  const [unpack = ''] = await bundle('unpack.ts', { target: 'es2015' });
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

  return `<!doctype html>
<html lang="en-GB">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<meta http-equiv="content-security-policy" content="${policy.join('; ')}">
<title>${SITE_NAME}</title>
<link rel="icon" href="data:image/svg+xml;base64,${icon}">
<script data-too-old="This part needs a newer browser: ${OLDEST_BROWSERS} or later.">${GUARD}</script>
<script>${unpack}</script>
</head>
<body data-site="${site}">
<main class="island"><h1>${SITE_NAME}</h1><p>If this message stays, save the file and open it in a web browser with JavaScript switched on. A preview cannot run it.</p></main>
<script type="text/plain" id="packed-style">${pack(style)}</script>
<script type="text/plain" id="packed-script">${pack(script)}</script>
<script type="text/plain" id="licences">${await readFile('LICENSE', 'utf8')}\n${fontLicence}</script>
</body>
</html>
`;
}

/** Writes the lessons, classroom, practice, game and explorer as one page that needs no server. */
export function singleFile(): AstroIntegration {
  let site = '';
  return {
    name: 'single-file',
    hooks: {
      'astro:config:done'({ config }) {
        site = `${config.site ?? ''}${config.base}`.replace(/\/$/, '');
      },
      async 'astro:build:done'({ dir }) {
        const plans = JSON.parse(await readFile(new URL('lesson/plans.json', dir), 'utf8'));
        await writeFile(new URL('round-the-clock.html', dir), await singleFilePage(site, plans));
      },
    },
  };
}
