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
  reading: { script: 5, everything: 70 },
  island: { script: 45, everything: 110 },
  chart: { script: 120, everything: 190 },
};

const kilobytes = (body) => gzipSync(body).length / 1000;

const layoutShift = (page) =>
  page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
  });

for (const { path, document } of builtPages()) {
  test(`${path} is light, steady and accessible`, async ({ page }) => {
    const responses = [];
    page.on('response', (response) => responses.push(response));
    await page.goto(path, { waitUntil: 'networkidle' });
    await started(page);

    const inline = [...document.querySelectorAll('script:not([type$=json])')].map(
      (each) => each.textContent,
    );
    const weight = { script: kilobytes(inline.join('')), everything: 0 };
    for (const response of responses) {
      const size = kilobytes(await response.body());
      weight.everything += size;
      if (response.url().endsWith('.js')) weight.script += size;
    }
    const inView = (selector) =>
      page
        .locator(selector)
        .evaluateAll((all) => all.some((each) => each.getBoundingClientRect().top < innerHeight));
    const kind = (await inView('canvas'))
      ? 'chart'
      : (await inView('.island'))
        ? 'island'
        : 'reading';
    if (process.env.REPORT_WEIGHT)
      console.log(path, kind, weight.script.toFixed(1), weight.everything.toFixed(1));
    expect(weight.script).toBeLessThanOrEqual(BUDGETS[kind].script);
    expect(weight.everything).toBeLessThanOrEqual(BUDGETS[kind].everything);
    expect(await layoutShift(page)).toBeLessThan(0.005);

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
    await expect(page.getByRole('gridcell')).toHaveCount(36);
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
