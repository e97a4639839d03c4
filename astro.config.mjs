import mdx from '@astrojs/mdx';
import preact from '@astrojs/preact';
import { defineConfig } from 'astro/config';
import { rehypeBaseLinks } from './integrations/base-links.ts';
import { readBasePath } from './integrations/environment.ts';

const base = readBasePath(process.env.BASE_PATH);

export default defineConfig({
  base,
  trailingSlash: 'always',
  devToolbar: { enabled: false },
  integrations: [mdx(), preact()],
  // The highlighter writes style attributes, which the content security policy forbids.
  markdown: { syntaxHighlight: false, rehypePlugins: [[rehypeBaseLinks, base]] },
  experimental: {
    csp: {
      directives: [
        "default-src 'self'",
        "worker-src 'self'",
        "object-src 'none'",
        "base-uri 'none'",
        "form-action 'self'",
      ],
      // Pagefind's engine is WebAssembly.
      scriptDirective: { resources: ["'self'", "'wasm-unsafe-eval'"] },
    },
  },
  vite: {
    worker: { format: 'es' },
    build: { assetsInlineLimit: 0, cssTarget: ['chrome105', 'firefox110', 'safari16'] },
  },
});
