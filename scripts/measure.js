// Times what a visitor waits for. The method is in docs/performance.md.
import { build } from 'esbuild';
import { timePractice } from './measure-practice.js';
import { timeWhatIf } from './measure-what-if.js';
import { withSiteInBrowser } from './site-in-browser.js';

const SAMPLES = 21;

/** @type {(name: string, times: number[]) => void} */
function report(name, times) {
  const sorted = times.toSorted((a, b) => a - b).map((time) => time.toFixed(1));
  console.log(`${name}: median ${sorted[sorted.length >> 1]} ms, slowest ${sorted.at(-1)} ms`);
}

/**
 * Milliseconds from a click until the next frame is painted.
 * @param {import('@playwright/test').Locator} control
 * @returns {Promise<number>}
 */
const timeClick = (control) =>
  control.evaluate(async (/** @type {HTMLElement} */ element) => {
    const start = performance.now();
    element.click();
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    return performance.now() - start;
  });

/**
 * Runs in the page: lengthens the saved game to so many throws, all of them misses.
 * @param {number} throws
 */
function lengthenGame(throws) {
  const key = `round-the-clock:game:${history.state.game}`;
  const save = JSON.parse(localStorage[key]);
  save.data.events = Array(throws).fill({ type: 'throw', dice: [6, 6] });
  localStorage[key] = JSON.stringify(save);
}

await withSiteInBrowser(async (browser, origin) => {
  for (const [name, address, selector, throws] of /** @type {const} */ ([
    ['A throw, two players', '/play/?players=2&seed=1', '.controls .primary'],
    ['A throw, six players', '/play/?players=6&seed=1', '.controls .primary'],
    ['A throw after 200 others', '/play/?players=2&seed=1', '.controls .primary', 200],
    ['A throw after 5,000 others', '/play/?players=2&seed=1', '.controls .primary', 5000],
    ['A classroom step', '/classroom/?seed=1', '.control-bar .primary'],
  ])) {
    const page = await browser.newPage({ serviceWorkers: 'block' });
    await page.goto(origin + address, { waitUntil: 'networkidle' });
    if (throws) {
      await page.click(selector);
      await page.evaluate(lengthenGame, throws);
      await page.reload({ waitUntil: 'networkidle' });
    }
    const session = await page.context().newCDPSession(page);
    await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    const times = [];
    while (times.length < SAMPLES) {
      times.push(await timeClick(page.locator(selector)));
      await page.waitForTimeout(1000);
    }
    report(`${name}, at 4× slowdown`, times);
    await page.close();
  }

  for (const plan of ['bridging', 'ages-11-13']) {
    const page = await browser.newPage({ serviceWorkers: 'block' });
    await page.goto(`${origin}/lesson/?plan=${plan}`, { waitUntil: 'networkidle' });
    const session = await page.context().newCDPSession(page);
    const [forward, place] = [page.locator('.control-bar .primary'), page.locator('.progress')];
    await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    const times = [];
    while ((await forward.getAttribute('aria-disabled')) !== 'true') {
      const before = await place.textContent();
      // Only the last press of a screen can change the step, and it is given a quiet page.
      const label = (await forward.textContent()) ?? '';
      if (!/Next throw|Show|Move/.test(label)) await page.waitForTimeout(1000);
      const time = await timeClick(forward);
      if ((await place.textContent()) !== before) times.push(time);
    }
    report(`A change of step in ${plan}, at 4× slowdown`, times);
    await page.close();
  }

  await timePractice(browser, origin, report);
  await timeWhatIf(browser, origin, report);

  const { outputFiles } = await build({
    entryPoints: ['src/lib/probability/index.ts'],
    bundle: true,
    globalName: 'odds',
    write: false,
  });
  for (const turn of ['single', 'rollOn', 'three']) {
    // A new page each time, so that the first call is as cold as a visitor's.
    const page = await browser.newPage();
    await page.addScriptTag({ content: outputFiles[0]?.text });
    await page.waitForTimeout(1000);
    const times = await page.evaluate(`Array.from({ length: ${SAMPLES} }, () => {
      const start = performance.now();
      odds.winChances({ goal: 12, doubleStep: true, turn: '${turn}' }, [1, 1, 1, 1, 1, 1]);
      return performance.now() - start;
    })`);
    report(`Live odds for six players, ${turn}`, /** @type {number[]} */ (times));
    await page.close();
  }
});
