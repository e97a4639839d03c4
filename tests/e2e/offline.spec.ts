import { readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { partOf, writeOfflineCache } from '../../integrations/offline-cache';
import { expect, open } from './fixtures';
import { expectStatus, test } from './own-server';
import { rollButton } from './table';

function expectWithinBudget(site, name) {
  if (process.env.REPORT_WEIGHT) console.log(name, site.asked.length, site.bytesSent());
  expect(site.asked.length).toBeLessThanOrEqual(160);
  expect(site.bytesSent()).toBeLessThanOrEqual(1_200_000);
}

/** Asks the worker as any page does, and waits for its list of what could not be stored. */
const notStored = (page) =>
  page.evaluate(async () => {
    const { port1, port2 } = new MessageChannel();
    (await navigator.serviceWorker.ready).active.postMessage('', [port2]);
    return new Promise((done) => (port1.onmessage = ({ data }) => done(data)));
  });

test('one light visit stores every English file', async ({ page, context, site }) => {
  const { home, folder } = site;
  await open(page, `${home}/teach/`);
  await expectStatus(page, 'This device is ready for offline use');
  expectWithinBudget(site, 'A first visit in English:');
  const session = await context.newCDPSession(page);
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  site.stop();

  const files = readdirSync(folder, { recursive: true })
    .map((file) => file.replaceAll('\\', '/'))
    .filter(
      (file) =>
        /\.\w+$/.test(file) &&
        ['shared', 'en'].includes(partOf(file)) &&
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

test.describe('in Polish, the heaviest language', () => {
  test.use({ expectedError: /status of 503/ });

  test('a visit stores no other, and the board, notes and class page work offline', async ({
    page,
    site,
  }) => {
    await open(page, `${site.home}/pl/`);
    expect(await notStored(page)).toEqual([]);
    expectWithinBudget(site, 'A first visit in Polish:');
    expect(site.asked.filter((path) => /\/(en|es|fr|pt|ar)[/.]|^\/pagefind/.test(path))).toEqual(
      [],
    );
    site.stop();

    await open(page, `${site.home}/pl/lesson/?plan=bridging`);
    await expect(page.getByRole('heading', { name: /^Przekraczanie/ })).toBeVisible();
    await open(page, `${site.home}/lesson/?plan=bridging&notes=1`);
    await expect(page.getByText(/min gone, of/)).toBeVisible();
    await open(page, `${site.home}/teach/class/`);
    await expect(page.getByRole('button', { name: 'Set up a class' })).toBeVisible();
    await page.goto(`${site.home}/history/`);
    await expect(page.getByRole('heading')).toHaveText(/nie jest zapisana/);
    await page.goto(`${site.home}/pl/nowhere/`);
    await expect(page.locator('html')).toHaveAttribute('lang', 'pl');
    await expect(page.getByRole('link').first()).toHaveAttribute('href', '/pl/play/');
  });
});

test('a filter’s page is not kept, the rest is, and the gap is filled later', async ({
  page,
  site,
}) => {
  site.blocked = { '/offline-packs/en.json': 200, '/play/': 200, '/tips/': 404 };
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
