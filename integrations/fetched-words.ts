// The site's scripts hold no sentences. Each language, English too, is a folder of small bundles, and
// a page fetches those that its scripts ask for. `src/languages/fetched.ts` is the browser's half.
import { createHash } from 'node:crypto';
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import type { AstroIntegration } from 'astro';
import { build, type Plugin as EsbuildPlugin } from 'esbuild';
import type { Plugin as VitePlugin, Rollup } from 'vite';
import { TARGETS } from '../floor/browsers.js';
import { LANGUAGE_CODES, languageOf, type LanguageCode } from '../src/lib/language/languages.ts';
import {
  BUNDLED,
  catalogueModules,
  ENGLISH_FILES,
  REGISTERED,
  type CatalogueName,
} from './catalogues.ts';

/** Catalogues that are used together, and compress better so. Any other is a bundle by itself. */
const TOGETHER: Record<string, CatalogueName[]> = {
  common: ['numbers', 'platform', 'saves', 'ui', 'text', 'dice', 'gameLink', 'stage', 'share'],
  classroom: ['classroom', 'race', 'ways', 'add'],
  explorer: ['explorer', 'walk'],
};

const bundleOf = (name: CatalogueName): string =>
  Object.keys(TOGETHER).find((bundle) => TOGETHER[bundle]!.includes(name)) ?? name;

const FETCHED = resolve('src/languages/fetched.ts');
const LANGUAGE_LIBRARY = resolve('src/lib/language/index.ts');
const PROSE = /\/src\/(content|languages\/\w+)\/pages\//;

/** Leaves a `words.ts` with no use for its English, which the bundler then drops. */
function withoutEnglish(source: string): string {
  return source.replace(
    REGISTERED,
    (_, exported, name) =>
      `import { fetchedCatalogue } from '@lib/language';
       export const ${exported} = fetchedCatalogue('${name}', '${bundleOf(name)}');`,
  );
}

interface Scripts {
  /** The file that exports `@lib/language`. */
  library: string;
  /** The bundles that each file asks for, and the files that it imports. */
  chunks: Map<string, { bundles: string[]; imports: string[] }>;
}

function scriptsWithoutWords(report: (scripts: Scripts) => void): VitePlugin {
  const names = new Map([...ENGLISH_FILES].map(([name, file]) => [file, name]));
  const bundlesIn = ({ moduleIds }: Rollup.OutputChunk): string[] =>
    moduleIds.flatMap((id) => names.get(resolve(id)) ?? []).map(bundleOf);
  let library = '';
  return {
    name: 'fetched-words',
    enforce: 'pre',
    buildStart() {
      library = this.emitFile({ type: 'chunk', id: LANGUAGE_LIBRARY, name: 'language' });
    },
    transform(source, id) {
      if (PROSE.test(id)) this.error('A page’s prose must not be imported by a browser’s script.');
      if (id.endsWith('/src/languages/index.ts'))
        return { code: `export * from ${JSON.stringify(FETCHED)};`, map: null };
      return names.has(resolve(id)) ? { code: withoutEnglish(source), map: null } : undefined;
    },
    generateBundle(_, files) {
      const chunks = Object.values(files).filter((file) => file.type === 'chunk');
      report({
        library: this.getFileName(library),
        chunks: new Map(
          chunks.map((each) => [
            each.fileName,
            { bundles: bundlesIn(each), imports: each.imports },
          ]),
        ),
      });
    },
  };
}

/** Makes every `import()` in the site wait for the words of what it brings. */
const importsWithWords: VitePlugin = {
  name: 'imports-with-words',
  transform(source, id) {
    if (!/\.(tsx?|astro)\b/.test(id) || id.includes('/node_modules/')) return undefined;
    const code = source.replace(/\bimport\((['"])[^'"]+\1\)/g, '$&.then(withWords)');
    if (code === source) return undefined;
    return { code: `${code}\nimport { withWords } from ${JSON.stringify(FETCHED)};`, map: null };
  },
};

/** A language's bundles, each with its name, such as "es/game". */
async function bundlesOf(code: LanguageCode, scripts: Scripts): Promise<[string, string][]> {
  const asked = new Set([...scripts.chunks.values()].flatMap(({ bundles }) => bundles));
  // One copy of the library knows the page's language, and a bundle must use that one.
  const pageLibrary: EsbuildPlugin = {
    name: 'page-library',
    setup({ onResolve, onLoad }) {
      const path = `../../../${scripts.library}`;
      onResolve({ filter: /^@lib\/language$/ }, () => ({ path, external: true }));
      onLoad({ namespace: 'file', filter: /words\.ts$/ }, async (file) => ({
        contents: withoutEnglish(await readFile(file.path, 'utf8')),
        loader: 'ts',
      }));
    },
  };
  const { outputFiles } = await build({
    ...BUNDLED,
    entryPoints: [...asked].map((bundle) => ({
      in: `catalogues:${code}/${TOGETHER[bundle] ?? bundle}`,
      out: bundle,
    })),
    outdir: 'unwritten',
    format: 'esm',
    target: TARGETS,
    plugins: [catalogueModules, pageLibrary],
  });
  return outputFiles.map(({ path, text }) => [`${code}/${basename(path, '.js')}`, text]);
}

/** Returns the bundles' path, with a `*` for the name. They share a hash, so no table is needed. */
async function writeBundles(site: URL, scripts: Scripts): Promise<string> {
  const bundles = (
    await Promise.all(LANGUAGE_CODES.map((code) => bundlesOf(code, scripts)))
  ).flat();
  const hash = createHash('sha256').update(JSON.stringify(bundles)).digest('hex').slice(0, 8);
  const pattern = `_astro/words/*.${hash}.js`;
  for (const [name, text] of bundles) {
    const file = new URL(pattern.replace('*', name), site);
    await mkdir(new URL('.', file), { recursive: true });
    await writeFile(file, text);
  }
  return pattern;
}

/** What the islands that start with a page will ask for. */
function bundlesOnLoad(page: string, { chunks }: Scripts): string[] {
  const files = new Set(
    (page.match(/<astro-island [^>]*\bclient="load"[^>]*>/g) ?? []).map(
      (island) => /component-url="[^"]*?(_astro\/[^"/]+)"/.exec(island)![1]!,
    ),
  );
  for (const file of files) chunks.get(file)?.imports.forEach((each) => files.add(each));
  return [...new Set([...files].flatMap((file) => chunks.get(file)?.bundles ?? []))];
}

/** Tells a page where its language is, and has it fetched beside the scripts instead of after. */
function linkWords(page: string, pattern: string, scripts: Scripts): string {
  const code = languageOf(/<html lang="([\w-]+)"/.exec(page)?.[1]);
  const preloads = bundlesOnLoad(page, scripts).map(
    (bundle) =>
      `<link rel="modulepreload" href="${pattern.replace('*', `${code}/${bundle}`)}" fetchpriority="low">`,
  );
  return page
    .replace('<html ', `<html data-words="${pattern}" `)
    .replace('<span id="page-end"', `${preloads.join('')}$&`);
}

export function fetchedWords(): AstroIntegration {
  let base = '/';
  let scripts: Scripts;
  return {
    name: 'fetched-words',
    hooks: {
      'astro:config:done': ({ config }) => void (base = config.base.replace(/\/?$/, '/')),
      'astro:build:setup'({ target, updateConfig }) {
        if (target !== 'client') return;
        updateConfig({
          plugins: [scriptsWithoutWords((built) => (scripts = built)), importsWithWords],
        });
      },
      async 'astro:build:done'({ dir }) {
        const pattern = base + (await writeBundles(dir, scripts));
        for (const name of await readdir(dir, { recursive: true })) {
          if (!name.endsWith('.html')) continue;
          const file = new URL(name, dir);
          const page = await readFile(file, 'utf8');
          if (page.includes('id="page-end"'))
            await writeFile(file, linkWords(page, pattern, scripts));
        }
      },
    },
  };
}
