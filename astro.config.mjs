import { fileURLToPath } from 'node:url';
import mdx from '@astrojs/mdx';
import { defineConfig } from 'astro/config';
import { rehypeBaseLinks } from './integrations/base-links.ts';
import { browserFloor } from './integrations/browser-floor.ts';
import { bundling } from './integrations/bundling.ts';
import { crawlerFiles } from './integrations/crawler-files.ts';
import { readBasePath, readSiteUrl } from './integrations/environment.ts';
import { fetchedWords } from './integrations/fetched-words.ts';
import { islandStyles } from './integrations/island-styles.ts';
import { preactIslands } from './integrations/islands.ts';
import { liveText } from './integrations/live-text.ts';
import { offlineCache } from './integrations/offline-cache.ts';
import { printedIslands } from './integrations/printed-islands.ts';
import { searchIndex } from './integrations/search-index.ts';
import { singleFile } from './integrations/single-file.ts';

const site = readSiteUrl(process.env.SITE_URL);
const base = readBasePath(process.env.BASE_PATH || site?.pathname);

export default defineConfig({
  site: site?.origin,
  base,
  trailingSlash: 'always',
  devToolbar: { enabled: false },
  integrations: [
    printedIslands(),
    mdx(),
    preactIslands(),
    liveText(),
    bundling(),
    fetchedWords(),
    browserFloor(),
    site && crawlerFiles(new URL(base, site)),
    searchIndex(),
    singleFile(),
    // Last, because it lists what the others have written.
    offlineCache(),
  ],
  markdown: {
    rehypePlugins: [[rehypeBaseLinks, base]],
    // The highlighter writes style attributes, which the content security policy forbids.
    syntaxHighlight: false,
  },
  experimental: {
    csp: {
      directives: [
        "default-src 'self'",
        "worker-src 'self'",
        "object-src 'none'",
        "base-uri 'none'",
        "form-action 'self'",
      ],
      // For Pagefind, where it cannot start its worker and so runs in the page.
      scriptDirective: { resources: ["'self'", "'wasm-unsafe-eval'"] },
    },
  },
  vite: {
    css: { postcss: { plugins: [islandStyles()] } },
    // Workers are bundled without the paths in tsconfig.json.
    resolve: { alias: { '@lib': fileURLToPath(new URL('src/lib', import.meta.url)) } },
    build: {
      // The content security policy allows no data: addresses, and Astro leaves the inlined styles of
      // an MDX page out of it.
      assetsInlineLimit: (file, content) => file.endsWith('.js') && content.length < 4096,
    },
  },
});
