import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { addressesIn, builtPages } from '../site/built';
import { expect, open } from './fixtures';
import { expectStatus, test } from './own-server';
import { expectClock, rollButton } from './table';

const BUILD = 'test-results/in-a-folder';

// One worker takes all of these, so the site is built once, while the other gets on with the rest.
test.describe.configure({ mode: 'serial' });
test.use({ build: BUILD });

test.beforeAll(() => {
  test.setTimeout(600_000);
  const env = { ...process.env, SITE_URL: 'https://school.example', BASE_PATH: 'maths/clock' };
  execSync(`npx astro build --outDir ${BUILD}`, { env });
});

test('in a folder of a domain, every address is under that folder', () => {
  const read = (file) => readFileSync(`${BUILD}/${file}`, 'utf8');
  const strays = builtPages(BUILD)
    .flatMap(({ document }) => addressesIn(document))
    .filter((address) => /^\/(?!maths\/clock\/)/.test(address));
  expect(strays).toEqual([]);
  const home = 'https://school.example/maths/clock';
  expect(read('rules/index.html')).toContain(`rel="canonical" href="${home}/rules/"`);
  expect(read('sitemap-0.xml')).toContain(`${home}/rules/`);
  expect(read('sitemap-0.xml')).toContain(`hreflang="ar" href="${home}/ar/rules/"`);
  expect(read('es/rules/index.html')).toContain(`hreflang="x-default" href="${home}/rules/"`);
  expect(read('robots.txt')).toContain(`${home}/sitemap-index.xml`);
  expect(read('round-the-clock.html')).toContain(`data-site="${home}"`);
});

test('in a folder, one visit makes everything work offline', async ({ page, site }) => {
  const { home } = site;
  await open(page, `${home}/teach/`);
  await expectStatus(page, 'This device is ready for offline use');
  site.stop();

  await open(page, `${home}/print/worksheet/?level=2&seed=77`);
  await expect(page.getByText('· Level 2, sheet 77')).toBeVisible();
  await open(page, `${home}/play/?throws=15,66`);
  await rollButton(page).click();
  await expectClock(page, 'You: needs 2');
  await open(page, `${home}/simulate/?runs=10000&seed=1`);
  await expect(page.getByText('Finished 10,000 runs')).toBeVisible();
  await page.locator('canvas').first().scrollIntoViewIfNeeded();
  await expect(page.locator('canvas').first()).toHaveAttribute('width', /\d+/);
  await page.getByRole('button', { name: 'Search' }).click();
  await page.getByRole('searchbox').fill('darts');
  await page.getByRole('link', { name: 'The darts game' }).first().click();
  await expect(page).toHaveURL(`${home}/history/#the-darts-game-of-the-same-name`);
  await page.goto(`${home}/rules?goal=6`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('How to play Round the Clock');
});
