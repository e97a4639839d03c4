import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createSiteServer } from '../../bin/server.js';
import { publish } from '../../integrations/address';
import { expect, open, started, test } from './fixtures';
import { expectClock, rollButton } from './table';

test.use({ serviceWorkers: 'allow' });

async function serve(folder) {
  const server = createSiteServer(folder).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const stop = () => server.close().closeAllConnections();
  return { origin: `http://127.0.0.1:${server.address().port}`, stop };
}

const cached = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 60_000 });

test('under a base path, one visit makes everything work offline', async ({
  page,
  context,
}, info) => {
  const folder = info.outputPath('site');
  await publish(folder, { base: '/maths/clock/', origin: 'https://school.example' });
  const { origin, stop } = await serve(folder);
  const home = `${origin}/maths/clock`;
  await open(page, `${home}/tips/`);
  await cached(page);
  const session = await context.newCDPSession(page);
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  stop();

  const files = readdirSync(folder, { recursive: true })
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => file.includes('.') && !/^(sw\.js|social-card|sitemap|robots)/.test(file));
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

test('a new release waits for the old one’s pages to close', async ({ page, context }, info) => {
  const folder = info.outputPath('site');
  cpSync('dist', folder, { recursive: true });
  const edit = (file, from, to) =>
    writeFileSync(`${folder}/${file}`, readFileSync(`${folder}/${file}`, 'utf8').replace(from, to));
  const { origin, stop } = await serve(folder);
  await open(page, `${origin}/tips/`);
  await cached(page);

  edit('history/index.html', 'Where the game comes from', 'A new release');
  edit('sw.js', /(url:"history\/index.html",revision:")/, '$1new');
  await page.evaluate(async () => {
    window.undisturbed = true;
    await (await navigator.serviceWorker.ready).update();
  });
  await expect
    .poll(() => page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting))
    .toBe(true);
  expect(await page.evaluate(() => window.undisturbed)).toBe(true);
  await page.goto(`${origin}/history/`);
  await expect(page.locator('h1')).toHaveText('Where the game comes from');

  await expect(async () => {
    await Promise.all(context.pages().map((each) => each.close()));
    const later = await context.newPage();
    await later.goto(`${origin}/history/`);
    expect(await later.locator('h1').innerText()).toBe('A new release');
  }).toPass();
  stop();
});

test('it runs with no service worker, as on plain http', async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await open(page, '/play/?throws=15');
  await rollButton(page).click();
  await expectClock(page, 'You: needs 2');
});

/** Shows a page as a learning platform might: with no origin, storage or workers of its own. */
async function openSandboxed(page, address) {
  await page.route('**/platform', (route) =>
    route.fulfill({
      contentType: 'text/html',
      body: `<link rel="icon" href="/favicon.svg"><iframe width="1024" height="700" src="${address}"
        sandbox="allow-scripts" allow="screen-wake-lock *"></iframe>`,
    }),
  );
  await page.goto('/platform');
  await started(page.frames()[1]);
  return page.frameLocator('iframe');
}

test('the classroom and the game run in a sandboxed iframe', async ({ page }) => {
  const classroom = await openSandboxed(page, '/classroom/?throws=65');
  await expect(classroom.getByText('this lesson will not be saved')).toBeVisible();
  await classroom.getByRole('button', { name: 'Throw the dice' }).click();
  await page.keyboard.press('PageDown');
  await expect(classroom.getByRole('heading', { name: '11 altogether' })).toBeVisible();

  const game = await openSandboxed(page, '/play/?throws=15');
  await rollButton(game).click();
  await expectClock(game, 'You: needs 2');
});

test('the simulator gives the same result where it can have no worker', async ({ page }) => {
  const address = '/simulate/?need=clock&seed=5&runs=200000';
  await open(page, address);
  await expect(page.getByRole('status')).toHaveText('Finished 200,000 runs');
  const figures = await page.locator('.simulator .figures').textContent();

  const frame = await openSandboxed(page, address);
  await expect(frame.getByRole('status')).toHaveText('Finished 200,000 runs');
  await expect(frame.locator('.simulator .figures')).toHaveText(figures);
});
