import { expect, open, test } from './fixtures';

test('a page fetches only its own language, and of that only what it uses', async ({ page }) => {
  const bundles = [];
  page.on('request', (request) =>
    bundles.push(...(/(?<=\/words\/)\w+\/\w+/.exec(request.url()) ?? [])),
  );
  await open(page, '/es/play/');
  await expect(page.getByRole('button', { name: 'Tirar dos dados' })).toBeVisible();
  expect(bundles.sort()).toEqual(['es/common', 'es/game']);
});

test.describe('when the words cannot be fetched', () => {
  test.use({ expectedError: /Failed to (load|fetch)/ });

  test('the page stays as it was built, and says so in its language', async ({ page }) => {
    await page.route('**/words/es/common.*', (route) => route.abort());
    await page.goto('/es/classroom/');
    await expect(page.getByRole('alert').filter({ hasText: /cargar/ })).toBeInViewport();
    await expect(page.locator('astro-island[ssr]')).toHaveCount(1);
  });
});
