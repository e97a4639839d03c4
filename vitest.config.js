import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const source = (folder) => fileURLToPath(new URL(`src/${folder}`, import.meta.url));

export default defineConfig({
  resolve: {
    alias: {
      '@activities': source('activities'),
      '@languages': source('languages'),
      '@lib': source('lib'),
      '@content': source('content'),
      '@components': source('components'),
    },
  },
  test: {
    include: ['tests/{unit,site}/**/*.test.ts'],
    testTimeout: 60_000,
    // No test changes a module, so each worker loads the library once.
    isolate: false,
    maxWorkers: '100%',
  },
});
