import { fileURLToPath } from 'node:url';
import mdx from '@astrojs/mdx';
import sitemap from '@astrojs/sitemap';
import { defineConfig } from 'astro/config';
import { buildForAnyAddress } from './integrations/address.ts';
import { browserFloor } from './integrations/browser-floor.ts';
import { fewerFiles } from './integrations/chunks.ts';
import { readBasePath, readSiteUrl } from './integrations/environment.ts';
import { islandStyles } from './integrations/island-styles.ts';
import { preactIslands } from './integrations/islands.ts';
import { liveText } from './integrations/live-text.ts';
import { trimPolicies } from './integrations/policy.ts';
import { printedIslands } from './integrations/printed-islands.ts';
import { searchIndex } from './integrations/search-index.ts';
import { singleFile } from './integrations/single-file.ts';

const site = readSiteUrl(process.env.SITE_URL);
const base = readBasePath(process.env.BASE_PATH || site?.pathname);

export default defineConfig({
  trailingSlash: 'always',
  devToolbar: { enabled: false },
  integrations: [
    printedIslands(),
    mdx(),
    preactIslands(),
    liveText(),
    fewerFiles(),
    browserFloor(),
    sitemap(),
    searchIndex(),
    trimPolicies(),
    singleFile(),
    // Last, because it finishes what the others have written.
    buildForAnyAddress({ base, origin: site?.origin }),
  ],
  // The highlighter writes style attributes, which the content security policy forbids.
  markdown: { syntaxHighlight: false },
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
      // The content security policy allows no data: addresses, but a tiny script or style can go inline.
      assetsInlineLimit: (file, content) => /\.(js|css)$/.test(file) && content.length < 500,
    },
  },
});
