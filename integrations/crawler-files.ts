import { writeFile } from 'node:fs/promises';
import sitemap from '@astrojs/sitemap';
import type { AstroIntegration } from 'astro';
import { LANGUAGE_CODES } from '../src/lib/language/languages.ts';

/** A sitemap, and a `robots.txt` that names it. Both need the home page's whole address. */
export function crawlerFiles(home: URL): AstroIntegration[] {
  const robots = `User-agent: *\nAllow: /\n\nSitemap: ${home}sitemap-index.xml\n`;
  const locales = Object.fromEntries(LANGUAGE_CODES.map((code) => [code, code]));
  return [
    sitemap({ i18n: { defaultLocale: 'en', locales } }),
    {
      name: 'robots',
      hooks: { 'astro:build:done': ({ dir }) => writeFile(new URL('robots.txt', dir), robots) },
    },
  ];
}
