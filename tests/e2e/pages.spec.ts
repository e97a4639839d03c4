import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { builtPages } from '../site/built';
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  open,
  PHONE,
  started,
  test,
} from './fixtures';

/** Gzipped kB on a first load at 1280×800. */
const BUDGETS = {
  reading: { script: 10, everything: 85 },
  island: { script: 70, everything: 135 },
  chart: { script: 145, everything: 215 },
};

/** These pages miss their budgets, and are held to what they weigh: see docs/performance.md. */
const OVER_BUDGET = {
  '/classroom/': { script: 83, everything: 143 },
  '/teach/class/': { script: 82, everything: 147 },
  '/practise/results/': { script: 82, everything: 147 },
  '/lesson/': { everything: 144 },
  '/odds/': { everything: 142 },
  '/ar/classroom/': { script: 87, everything: 147 },
  '/pl/odds/': { everything: 149 },
  '/pl/print/worksheet/': { everything: 136 },
  // These are over by less than 0.1 kB.
  '/teach/mine/': { everything: 136 },
  '/ar/explore/': { script: 71 },
  '/ar/practise/': { script: 71 },
};

/** Arabic has the most script, and Polish, with its extra letters, the most in all. */
const HEAVIEST_TRANSLATED = [
  '/ar/',
  '/ar/classroom/',
  '/ar/explore/',
  '/ar/practise/',
  '/pl/',
  '/pl/odds/',
  '/pl/print/worksheet/',
];

const kilobytes = (body) => gzipSync(body).length / 1000;

const layoutShift = (page) =>
  page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
  });

/**
 * Opens a page, waits until all that is in view has started and nothing more is asked for, and
 * returns the paths of what it loaded. A quiet network is no sign of that on a busy machine.
 */
async function loadFirstScreen(page, path) {
  const requests = [];
  page.on('request', (request) => requests.push(request));
  await page.goto(path);
  await page.waitForFunction(() => {
    // An empty chart is only sketched until the visitor stirs.
    dispatchEvent(new Event('pointermove'));
    const inView = (each) => each.getBoundingClientRect().top < innerHeight;
    const waiting =
      'astro-island[ssr]:is([client=load], [client=visible]) > *, canvas:not([width])';
    return ![...document.querySelectorAll(waiting)].some(
      (each) => each.checkVisibility() && inView(each),
    );
  });
  for (let seen = 0; seen < requests.length;) {
    seen = requests.length;
    await Promise.all(requests.map(async (each) => (await each.response())?.finished()));
    await started(page);
    await page.evaluate(() => new Promise((done) => requestIdleCallback(done, { timeout: 500 })));
  }
  return requests.map((each) => new URL(each.url()).pathname);
}

/** The plans of the three weeks are one template, and the tests of lessons open every one. */
const isLikeAnother = (path) => /^\/teach\/week\/(?!bridging\/|stories\/|$)/.test(path);

const isWeighed = ({ path }) =>
  /^\/\w\w\//.test(path) ? HEAVIEST_TRANSLATED.includes(path) : !isLikeAnother(path);

for (const built of builtPages().filter(isWeighed)) {
  test(`${built.path} is light, steady and accessible`, async ({ page }) => {
    const { path, document } = built;
    const loaded = await loadFirstScreen(page, path);
    const inline = [...document.querySelectorAll('script:not([type$=json])')].map(
      (each) => each.textContent,
    );
    const weight = { script: kilobytes(inline.join('')), everything: 0 };
    for (const file of loaded) {
      const size = kilobytes(readFileSync(`dist${file.replace(/\/$/, '/index.html')}`));
      weight.everything += size;
      if (file.endsWith('.js')) weight.script += size;
    }
    const inView = (selector) =>
      page
        .locator(selector)
        .evaluateAll((all) => all.some((each) => each.getBoundingClientRect().top < innerHeight));
    const kind = (await inView('canvas'))
      ? 'chart'
      : (await inView('.island, .odds-story'))
        ? 'island'
        : 'reading';
    if (process.env.REPORT_WEIGHT)
      console.log(path, kind, weight.script.toFixed(1), weight.everything.toFixed(1));
    const most = { ...BUDGETS[kind], ...OVER_BUDGET[path] };
    expect.soft(weight.script, 'kB of script').toBeLessThanOrEqual(most.script);
    expect.soft(weight.everything, 'kB in all').toBeLessThanOrEqual(most.everything);
    expect.soft(await layoutShift(page), 'layout shift').toBeLessThan(0.005);

    await expectAccessible(page);
    await page.setViewportSize({ width: 320, height: 640 });
    await expect(() => expectNoSidewaysScroll(page)).toPass({ timeout: 3000 });
  });
}

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false, viewport: PHONE });

  test('the menu works, the odds read fully, and an island says what it needs', async ({
    page,
  }) => {
    await page.goto('/');
    await expect(page.locator('noscript p')).toBeVisible();
    await page.getByText('Menu', { exact: true }).click();
    await page.getByRole('banner').getByRole('link', { name: 'Odds' }).click();
    await expect(page.getByRole('row', { name: '12 1 2.8% 36.00 25' })).toBeVisible();
    await expect(page.getByRole('img', { name: /^11 of 36/ })).toBeVisible();
    await expect(page.getByRole('main').getByRole('button')).toHaveCount(0);
  });
});

test('the skip link comes first, and the current page is marked', async ({ page }) => {
  await open(page, '/odds/');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('main')).toBeFocused();
  await expect(page.getByRole('banner').getByRole('link', { name: 'Odds' })).toHaveAttribute(
    'aria-current',
    'page',
  );
});
