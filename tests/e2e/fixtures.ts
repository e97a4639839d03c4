import { readFileSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import { countClicks, timeTaps } from './taps';

export { expect };
export { tapQuickly } from './taps';

export const PHONE = { width: 390, height: 844 };

/** Every test fails on a console error, a policy violation or a request to another machine. */
export const test = base.extend({
  /** Console errors that a test provokes on purpose. */
  expectedError: [/^$/, { option: true }],
  /** Leaves presses their own times, for a test that gives them with `fingerOn`. */
  realTaps: [false, { option: true }],
  context: async ({ context, expectedError, realTaps }, use) => {
    const faults = [];
    context.on('weberror', (error) => faults.push(error.error().message));
    context.on('console', (message) => {
      if (message.type() === 'error') faults.push(message.text());
    });
    context.on('request', (request) => {
      if (/^https?:\/\/(?!127\.0\.0\.1:)/.test(request.url())) faults.push(request.url());
    });
    await context.addInitScript(realTaps ? countClicks : timeTaps);
    await use(context);
    expect(faults.filter((fault) => !expectedError.test(fault))).toEqual([]);
  },
});

/** Waits for the islands that start with the page. */
export async function started(page) {
  // After a link is followed, a page that is still being parsed has no islands to wait for yet.
  await page.waitForLoadState();
  await expect(page.locator('astro-island[ssr][client=load]')).toHaveCount(0);
  // A presented tool fetches its stage, and until then a clicker has nothing to press.
  if (/[?&]present=1/.test(page.url())) await page.locator('.stage').waitFor();
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
}

export async function open(page, address) {
  await page.goto(address);
  await started(page);
}

/** Scrolls to an island further down a page, and waits for it to start. */
export async function reach(page, locator) {
  await locator.scrollIntoViewIfNeeded();
  await expect(locator.locator('xpath=ancestor::astro-island[@ssr]')).toHaveCount(0);
  await started(page);
}

const AXE = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');
const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];

/**
 * Checks the page as it stands against WCAG 2.2 AA, in light and dark.
 * Where only one part is new, such as a dialog, name it with a selector.
 */
export async function expectAccessible(page, part = 'html') {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${AXE};0`);
  const faults = (runOnly) =>
    page.evaluate(
      async ([part, runOnly]) => {
        // Describing every element that passes is most of axe's time.
        const options = { runOnly, resultTypes: ['violations'] };
        const { violations } = await window.axe.run(part, options);
        return violations.flatMap(({ id, nodes }) =>
          nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`),
        );
      },
      [part, runOnly],
    );
  expect(await faults(WCAG)).toEqual([]);
  await page.emulateMedia({ colorScheme: 'dark' });
  expect(await faults(['color-contrast'])).toEqual([]);
  await page.emulateMedia({ colorScheme: 'light' });
}

export async function expectNoSidewaysScroll(page) {
  const spill = await page.evaluate(
    () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
  );
  expect(spill, `${page.url()} is wider than the screen`).toBe(0);
}
