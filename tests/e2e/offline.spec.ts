import { once } from 'node:events';
import { readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createSiteServer } from '../../bin/server.js';
import { publish } from '../../integrations/address';
import { writeOfflineCache } from '../../integrations/offline-cache';
import { expect, open, test as base } from './fixtures';
import { expectClock, rollButton } from './table';

const test = base.extend({
  /** A copy of the site in a folder of its own server, which a test may change, filter or stop. */
  // eslint-disable-next-line no-empty-pattern
  site: async ({}, use, info) => {
    const folder = info.outputPath('site');
    await publish(folder, { base: '/maths/clock/' });
    const server = createSiteServer(folder);
    const [serve] = server.listeners('request');
    const site = {
      folder,
      asked: [],
      blocked: {},
      stop: () => server.close().closeAllConnections(),
    };
    server.removeAllListeners('request').on('request', (request, response) => {
      site.asked.push(request.url);
      // Most hosts have gzip, and not all have Brotli.
      request.headers['accept-encoding'] = 'gzip';
      const status = site.blocked[request.url.replace('/maths/clock', '')];
      if (status)
        response.writeHead(status, { 'Content-Type': 'text/html' }).end('<h1>Blocked</h1>');
      else serve(request, response);
    });
    const sockets = [];
    server.on('connection', (socket) => sockets.push(socket));
    site.bytesSent = () => sockets.reduce((sum, { bytesWritten }) => sum + bytesWritten, 0);
    await once(server.listen(0, '127.0.0.1'), 'listening');
    site.home = `http://127.0.0.1:${server.address().port}/maths/clock`;
    await use(site);
    site.stop();
  },
});

test.use({ serviceWorkers: 'allow' });

const expectStatus = (page, text) =>
  expect(page.locator('#offline-status')).toContainText(text, { timeout: 60_000 });

test('under a base path, one light visit makes everything work offline', async ({
  page,
  context,
  site,
}) => {
  const { home, folder } = site;
  await open(page, `${home}/teach/`);
  await expectStatus(page, 'This device is ready for offline use');
  expect(site.asked.length).toBeLessThanOrEqual(160);
  expect(site.bytesSent()).toBeLessThanOrEqual(1_200_000);
  if (process.env.REPORT_WEIGHT) console.log('First visit:', site.asked.length, site.bytesSent());
  const session = await context.newCDPSession(page);
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  site.stop();

  const files = readdirSync(folder, { recursive: true })
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => file.includes('.') && !/^(sw\.js|social-card|older|round-the)/.test(file));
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
    const text = readFileSync(path, 'utf8').replace('Where the game comes from', 'A new release');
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

test('a worker that never answers, like the first release’s, is replaced', async ({
  page,
  site,
}) => {
  const worker = readFileSync(`${site.folder}/sw.js`);
  writeFileSync(`${site.folder}/sw.js`, '');
  await open(page, `${site.home}/teach/`);
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));

  writeFileSync(`${site.folder}/sw.js`, worker);
  await page.reload();
  await expectStatus(page, 'This device is ready for offline use');
});
