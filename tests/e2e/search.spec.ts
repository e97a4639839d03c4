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
    throw: '/odds/#where-the-throws-go',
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
  expect(requests.filter((url) => /pagefind|open-search.*js/.test(url))).toEqual([]);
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
  test.use({ expectedError: /Failed to (load|fetch)/ });

  for (const [when, first] of Object.entries({ 'from the start': '', 'part-way': 'age' })) {
    test(`a connection lost ${when} is reported, and search recovers`, async ({
      page,
      context,
    }) => {
      await open(page, '/tips/');
      await page.getByRole('button', { name: 'Search' }).click();
      await search(page, first);
      await expect(page.getByRole('status')).toContainText(first ? 'results' : 'Try');
      await context.route('**/pagefind/**', (route) => route.abort());
      await search(page, 'worksheet');
      await expect(page.getByRole('status')).toContainText('Search could not be loaded');
      await context.unrouteAll();
      await search(page, 'worksheets');
      await expect(results(page).first()).toContainText(/worksheet/i);
    });
  }
});
