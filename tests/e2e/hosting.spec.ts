import { expect, open, started, test } from './fixtures';
import { expectClock, rollButton } from './table';

test('it runs with no service worker, as on plain http', async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await open(page, '/play/?throws=15');
  await rollButton(page).click();
  await expectClock(page, 'You: needs 2');
  await open(page, '/teach/');
  await expect(page.getByText('This device needs the internet')).toBeVisible();
});

test('a browser below the floor gets a plain message in place of an island', async ({ page }) => {
  await page.addInitScript(() => delete window.CSSLayerBlockRule);
  for (const address of ['/play/', '/classroom/', '/round-the-clock.html']) {
    await page.goto(address);
    await expect(page.getByText('needs a newer browser: Safari 15.4, Chrome 100')).toBeVisible();
    await expect(page.getByRole('main').getByRole('button')).toHaveCount(0);
  }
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
