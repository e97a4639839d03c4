import { once } from 'node:events';
import { chromium } from '@playwright/test';
import { createSiteServer } from '../bin/server.js';
import { launchOptions } from './browser.js';

/**
 * Serves the build, opens a browser, and closes both afterwards.
 * @param {(browser: import('@playwright/test').Browser, origin: string) => Promise<void>} work
 * @returns {Promise<void>}
 */
export async function withSiteInBrowser(work) {
  const server = createSiteServer('dist').listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  const browser = await chromium.launch(launchOptions());
  try {
    await work(browser, `http://127.0.0.1:${port}`);
  } finally {
    await browser.close();
    server.close();
  }
}
