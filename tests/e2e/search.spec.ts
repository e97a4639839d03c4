import { expect, expectAccessible, open, test } from './fixtures';

const results = (page) => page.getByRole('dialog').getByRole('listitem').getByRole('link');
const box = (page) => page.getByRole('searchbox');

async function openSearch(page) {
  await open(page, '/tips/');
  await page.getByRole('button', { name: 'Search' }).click();
}

test('it loads only when opened, and works by keyboard', async ({ page }) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await open(page, '/');
  expect(requests.filter((url) => /search.*js|pagefind/.test(url))).toEqual([]);
  await page.keyboard.press('Control+k');
  await expect(box(page)).toBeFocused();
  await page.keyboard.type('does it cheat');
  await expect(results(page).first()).toContainText('Does the computer cheat?');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL('/faq/#does-the-computer-cheat');
});

test('a question opens the referee or the planner, filled in', async ({ page }) => {
  await openSearch(page);
  await box(page).fill('I need 4 and threw 4 and 1: do I get 5 too?');
  await expect(results(page).first()).toContainText('Ask the referee');
  await expect(results(page).first()).not.toContainText(/hit|miss|cross/i);
  await expectAccessible(page, 'dialog[open]');
  await results(page).first().click();
  await expect(page.locator('.referee-ruling')).toContainText(
    /Needing a 4\. To 12, one number per throw\..*A hit: cross off 4\./,
  );
  await expect(page.getByRole('gridcell', { selected: true })).toHaveAccessibleName(/^4 and 1/);

  await page.getByRole('button', { name: 'Search' }).click();
  await box(page).fill('4 players 10 minutes');
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('Minutes we have')).toHaveValue('10');
  await expect(page.getByRole('radio', { name: '4', exact: true })).toBeChecked();
});

test('Enter opens the result for what is typed now', async ({ page }) => {
  await openSearch(page);
  await box(page).fill('worksheet');
  await expect(results(page).first()).toContainText(/worksheet/i);
  await box(page).fill('who goes first');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL('/faq/#who-goes-first');
});

test('an Enter before the index has come waits for it', async ({ page, context }) => {
  const held = new Promise((hold) => context.route('**/contents.json', hold));
  await openSearch(page);
  await box(page).fill('when the 12 will not come');
  await page.keyboard.press('Enter');
  await (await held).continue();
  await expect(page).toHaveURL('/tips/#when-the-12-will-not-come');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page.locator('#when-the-12-will-not-come')).toBeInViewport();
});

test('the query stays text, and Escape returns to the button', async ({ page }) => {
  await openSearch(page);
  const query = '<img src=x onerror=alert(1)>';
  await box(page).fill(query);
  await expect(page.getByRole('status')).toContainText(`No results for “${query}”`);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'Search' })).toBeFocused();
});

test('the page’s policy need not allow WebAssembly, as Safari 15’s cannot', async ({ page }) => {
  await page.route('**/tips/', async (route) => {
    const response = await route.fetch();
    const html = await response.text();
    expect(html).toContain(" 'wasm-unsafe-eval'");
    await route.fulfill({ response, body: html.replace(" 'wasm-unsafe-eval'", '') });
  });
  await openSearch(page);
  await box(page).fill('worksheet');
  await expect(results(page).first()).toContainText(/worksheet/i);
});

test('it works in a sandboxed iframe, which can have no worker', async ({ page }) => {
  const body = `<link rel="icon" href="/favicon.svg">
    <iframe width="1024" height="700" src="/tips/" sandbox="allow-scripts"></iframe>`;
  await page.route('**/platform', (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.goto('/platform');
  const frame = page.frameLocator('iframe');
  await frame.getByRole('button', { name: 'Search' }).click();
  await box(frame).fill('worksheet');
  await expect(results(frame).first()).toContainText(/worksheet/i);
});

test.describe(() => {
  test.use({ expectedError: /Failed to (load|fetch)|invalid gzip|WASM Error/ });

  const FAILURES = [
    (route) => route.abort(),
    (route) => route.fulfill({ status: 404, body: '[]' }),
    (route) => route.fulfill({ contentType: 'text/html', body: '<h1>Blocked</h1>' }),
  ];

  const FILES = ['contents.json', 'pagefind.js', 'entry.json', 'pf_meta', 'wasm', 'pf_index'];
  for (const [at, file] of FILES.entries()) {
    test(`a failure to load ${file} is an error, and search recovers`, async ({
      page,
      context,
    }) => {
      // Each kind of failure meets two of the files.
      const fail = FAILURES[at % FAILURES.length];
      await context.route(new RegExp(`/pagefind/.*${file}`), fail);
      await openSearch(page);
      await expect(page.getByRole('status')).toContainText('Search could not be loaded');
      await context.unrouteAll();
      await page.getByRole('button', { name: 'Try again' }).click();
      await page.keyboard.type('worksheet');
      await expect(results(page).first()).toContainText(/worksheet/i);
    });
  }
});

test('a translated page searches its own language, and English only when asked', async ({
  page,
}) => {
  const english = [];
  page.on('request', (request) => {
    const { pathname } = new URL(request.url());
    if (pathname.startsWith('/pagefind/')) english.push(pathname);
  });
  await open(page, '/es/rules/');
  await page.keyboard.press('Control+k');
  await box(page).fill('quien empieza');
  await expect(results(page).first()).toHaveAttribute('href', '/es/rules/#the-eight-steps');
  await box(page).fill('cheating');
  await expect(results(page)).toHaveCount(0);
  expect(english).toEqual([]);
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /inglés/ })
    .click();
  await expect(results(page).filter({ hasText: 'Does the computer cheat?' })).toBeVisible();
  await expectAccessible(page, 'dialog[open]');
});
