import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/browser.js';

const port = process.env.TEST_PORT ?? '4391';

export default defineConfig({
  testDir: 'tests/e2e',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: 'list',
  use: {
    baseURL: `http://127.0.0.1:${port}`,
    launchOptions: launchOptions(),
    viewport: { width: 1280, height: 800 },
    actionTimeout: 15_000,
    // Tests of motion and of the offline cache switch these back on.
    contextOptions: { reducedMotion: 'reduce' },
    serviceWorkers: 'block',
  },
  webServer: {
    command: `node bin/round-the-clock.js --port ${port}`,
    url: `http://127.0.0.1:${port}`,
  },
});
