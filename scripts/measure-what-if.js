const CHANGES = 21;

/** The most throws to count, and the most squares to draw at once. The blue die swaps between two. */
const CASES = /** @type {const} */ ([
  ['three 12-sided dice, to 20 and back', 'kit=12,12,12&goal=20&back=1&run=1', [10, 12]],
  ['all the grids of three ordinary dice', 'game=centennial', [4, 6]],
]);

/**
 * Runs in the page: milliseconds from choosing in a menu until the next frame is painted.
 * @param {HTMLSelectElement} menu
 * @param {string} value
 * @returns {Promise<number>}
 */
async function timeChoice(menu, value) {
  const start = performance.now();
  menu.value = value;
  menu.dispatchEvent(new Event('change', { bubbles: true }));
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  return performance.now() - start;
}

/**
 * Times changing a die on /what-if/, in a window tall enough to paint every figure.
 * @param {import('@playwright/test').Browser} browser
 * @param {string} origin
 * @param {(name: string, times: number[]) => void} report
 * @returns {Promise<void>}
 */
export async function timeWhatIf(browser, origin, report) {
  for (const [name, search, sides] of CASES) {
    const viewport = { width: 1280, height: 1500 };
    const page = await browser.newPage({ serviceWorkers: 'block', viewport });
    await page.goto(`${origin}/what-if/?${search}`, { waitUntil: 'networkidle' });
    const session = await page.context().newCDPSession(page);
    await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    const times = [];
    while (times.length < CHANGES) {
      const menu = page.locator('#field-die-0');
      times.push(await menu.evaluate(timeChoice, `sides${sides[times.length % 2]}`));
      await page.waitForTimeout(200);
    }
    report(`Changing a die, ${name}, at 4× slowdown`, times);
    await page.close();
  }
}
