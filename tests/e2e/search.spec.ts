import { expect, expectAccessible, open, test } from './fixtures';

const results = (page) => page.getByRole('dialog').getByRole('listitem').getByRole('link');

async function search(page, query) {
  await page.getByRole('searchbox').fill('');
  await expect(results(page)).toHaveCount(0);
  await page.getByRole('searchbox').fill(query);
}

test('ordinary wordings find the right section', async ({ page }) => {
  await open(page, '/tips/');
  await page.getByRole('button', { name: 'Search' }).click();
  for (const [query, address] of Object.entries({
    roll: '/glossary/#throw',
    throw: '/glossary/#throw',
    sum: '/glossary/#total',
    total: '/glossary/#total',
    'double six': '/faq/#why-does-the-12-take-so-long',
    'double 6': '/faq/#why-does-the-12-take-so-long',
    kids: '/faq/#is-it-suitable-for-children',
    math: '/teach/',
    'how do I play?': '/rules/',
    'falls off the table': '/rules/#cocked-die',
    worksheet: '/print/worksheet/',
    projector: '/classroom/',
  })) {
    await search(page, query);
    await expect(results(page).first()).toBeVisible();
    const found = await results(page).evaluateAll((links) =>
      links.map((link) => link.getAttribute('href')),
    );
    expect.soft(found.slice(0, 5), query).toContain(address);
  }
  await expectAccessible(page);
});

test('it loads only when opened, and works by keyboard', async ({ page }) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await open(page, '/');
  expect(requests.join()).not.toMatch(/pagefind|open-search.*js/);
  await page.keyboard.press('Control+k');
  await expect(page.getByRole('searchbox')).toBeFocused();
  await page.keyboard.type('does it cheat');
  await expect(results(page).first()).toContainText('Does the computer cheat?');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL('/faq/#does-the-computer-cheat');
});

test('the query stays text, and controls are not in the index', async ({ page }) => {
  await open(page, '/tips/');
  await page.getByRole('button', { name: 'Search' }).click();
  for (const query of ['<img src=x onerror=alert(1)>', 'banana', 'skip content']) {
    await search(page, query);
    await expect(page.getByRole('status')).toContainText(`No results for “${query}”`);
  }
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'Search' })).toBeFocused();
});

test.describe(() => {
  test.use({ expectedError: /^$|Failed to load resource|Failed to fetch/ });

  for (const part of ['pagefind.js', 'pagefind-entry.json', 'index/*', 'fragment/*']) {
    test(`a failed load of ${part} says so, and can be tried again`, async ({ page, context }) => {
      await open(page, '/tips/');
      await context.route(`**/pagefind/${part.replace(/[^*]$/, '$&*')}`, (route) => route.abort());
      await page.getByRole('button', { name: 'Search' }).click();
      await search(page, 'darts');
      await expect(page.getByRole('status')).toContainText('Search could not be loaded');
      await context.unrouteAll();
      await search(page, 'darts game');
      await expect(results(page).first()).toContainText('The darts game');
    });
  }
});
