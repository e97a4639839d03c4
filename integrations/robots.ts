import { writeFile } from 'node:fs/promises';
import type { AstroIntegration } from 'astro';

export function robots(home: URL): AstroIntegration {
  const text = `User-agent: *\nAllow: /\n\nSitemap: ${new URL('sitemap-index.xml', home)}\n`;
  return {
    name: 'robots',
    hooks: { 'astro:build:done': ({ dir }) => writeFile(new URL('robots.txt', dir), text) },
  };
}
