// Times what a visitor waits for. The method is in docs/performance.md.
import { withSiteInBrowser } from './site-in-browser.js';

const SAMPLES = 21;

/** @type {(name: string, times: number[]) => void} */
function report(name, times) {
  const sorted = times.toSorted((a, b) => a - b).map((time) => time.toFixed(1));
  console.log(`${name}: median ${sorted[sorted.length >> 1]} ms, slowest ${sorted.at(-1)} ms`);
}

/**
 * Milliseconds from a click until its work is done, and until the next frame is painted.
 * @param {import('@playwright/test').Locator} control
 * @returns {Promise<{ worked: number, painted: number }>}
 */
const timeClick = (control) =>
  control.evaluate(async (/** @type {HTMLElement} */ element) => {
    const start = performance.now();
    element.click();
    // Preact renders in a microtask, which was queued before this one.
    await Promise.resolve();
    const worked = performance.now() - start;
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    return { worked, painted: performance.now() - start };
  });

await withSiteInBrowser(async (browser, origin) => {
  /** @type {(address: string, slowdown: number) => Promise<import('@playwright/test').Page>} */
  const visit = async (address, slowdown) => {
    const page = await browser.newPage({ serviceWorkers: 'block' });
    await page.goto(origin + address, { waitUntil: 'networkidle' });
    const session = await page.context().newCDPSession(page);
    await session.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
    return page;
  };

  for (const [name, address, selector] of /** @type {const} */ ([
    ['A throw, two players', '/play/?players=2&seed=1', '.controls .primary'],
    ['A throw, six players', '/play/?players=6&seed=1', '.controls .primary'],
    ['A classroom step', '/classroom/?seed=1', '.control-bar .primary'],
  ])) {
    const page = await visit(address, 4);
    const times = [];
    while (times.length < SAMPLES) {
      times.push((await timeClick(page.locator(selector))).painted);
      await page.waitForTimeout(1000);
    }
    report(`${name}, at 4× slowdown`, times);
    await page.close();
  }

  // With real dice there is no tumble, so the new odds are worked out within the click.
  for (const turn of ['single', 'rollOn', 'three']) {
    const page = await visit(`/play/?players=6&dice=real&turn=${turn}`, 1);
    await page.getByText('Live odds').click();
    const times = [];
    while (times.length < SAMPLES) {
      await page.getByRole('button', { name: `Blue die: ${(times.length % 6) + 1}` }).click();
      times.push((await timeClick(page.getByRole('button', { name: 'Amber die: 5' }))).worked);
    }
    report(`A throw with live odds, six players, ${turn}`, times);
    await page.close();
  }
});
