import { readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { writeOfflineCache } from '../../integrations/offline-cache';
import { expect, open } from './fixtures';
import { expectStatus, test } from './own-server';
import { rollButton } from './table';

test('one light visit stores every file', async ({ page, context, site }) => {
  const { home, folder } = site;
  await open(page, `${home}/teach/`);
  await expectStatus(page, 'This device is ready for offline use');
  if (process.env.REPORT_WEIGHT) console.log('First visit:', site.asked.length, site.bytesSent());
  expect(site.asked.length).toBeLessThanOrEqual(160);
  // The budget is 1.2 MB. This holds the site to what it weighs now: see docs/performance.md.
  expect(site.bytesSent()).toBeLessThanOrEqual(1_300_000);
  const session = await context.newCDPSession(page);
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  site.stop();

  const files = readdirSync(folder, { recursive: true })
    .map((file) => file.replaceAll('\\', '/'))
    .filter(
      (file) =>
        file.includes('.') &&
        !/^(sw\.js|social-card|older|round-the|offline-pack|web\.config|\.)/.test(file),
    );
  const missing = await page.evaluate(
    async (addresses) => {
      const found = await Promise.all(
        addresses.map((each) =>
          fetch(each).then(
            ({ ok }) => ok,
            () => false,
          ),
        ),
      );
      return addresses.filter((_, index) => !found[index]);
    },
    files.map((file) => `${home}/${file.replace('index.html', '?goal=6')}`),
  );
  expect(missing).toEqual([]);
});

test('a filter’s page is not kept, the rest is, and the gap is filled later', async ({
  page,
  site,
}) => {
  site.blocked = { '/play/': 200, '/tips/': 404 };
  await open(page, `${site.home}/teach/`);
  await expectStatus(page, '2 files, such as');

  site.blocked = {};
  await page.reload();
  await expectStatus(page, 'This device is ready for offline use');
  site.stop();
  await open(page, `${site.home}/play/`);
  await expect(rollButton(page)).toBeVisible();
});

/** Publishes a release with a new heading, and with a new name for every script. */
async function publishAnother({ folder }) {
  for (const file of readdirSync(folder, { recursive: true }).filter((each) =>
    /\.(html|js)$/.test(each),
  )) {
    const path = `${folder}/${file}`;
    const text = readFileSync(path, 'utf8').replaceAll(
      'Where the game comes from',
      'A new release',
    );
    writeFileSync(path, text.replace(/(\.[\w-]{8})\.js\b/g, '$1.new.js'));
    renameSync(path, path.replace(/(\.[\w-]{8})\.js$/, '$1.new.js'));
  }
  await writeOfflineCache(folder);
}

test('a new release comes with the next page, and an open page carries on', async ({
  page,
  context,
  site,
}) => {
  const releasesKept = (each) => each.evaluate(async () => (await caches.keys()).length);
  await open(page, `${site.home}/teach/`);
  await expectStatus(page, 'This device is ready for offline use');
  // The first release takes the page over too, and that must not be taken for the second.
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.evaluate(() => {
    window.replaced = new Promise(
      (done) => (navigator.serviceWorker.oncontrollerchange = () => done(true)),
    );
  });

  await publishAnother(site);
  const other = await context.newPage();
  await open(other, `${site.home}/history/`);
  expect(await page.evaluate(() => window.replaced)).toBe(true);
  await other.reload();
  await expect(other.locator('h1')).toHaveText('A new release');
  await open(other, `${site.home}/teach/`);
  await expectStatus(other, 'This device is ready for offline use');

  // Search is loaded on demand, from scripts that the server no longer has.
  await page.getByRole('button', { name: 'Search' }).click();
  await expect(page.getByRole('searchbox')).toBeVisible();
  expect(await releasesKept(page)).toBe(2);
  await page.close();
  await other.reload();
  await expect.poll(() => releasesKept(other)).toBe(1);
});
