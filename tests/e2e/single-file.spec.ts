import { copyFileSync, mkdirSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, expectAccessible, test } from './fixtures';
import { expectClock, rollButton } from './table';

const link = (page, name) => page.getByRole('link', { name });

test('the single file works alone, from a memory stick', async ({ page }, info) => {
  const copy = info.outputPath('My stick', 'round-the-clock (1).html');
  mkdirSync(info.outputPath('My stick'), { recursive: true });
  copyFileSync('dist/round-the-clock.html', copy);
  const file = pathToFileURL(copy).href;
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));

  await page.goto(file);
  await expectAccessible(page);
  // A change of colour scheme unloads fonts until the next layout, so ask for this one outright.
  const fonts = await page.evaluate(async () =>
    (await document.fonts.load('700 1em Andika')).map(({ status }) => status),
  );
  expect(fonts).toEqual(['loaded']);

  await link(page, 'Classroom').click();
  await page.getByRole('button', { name: 'Throw the dice' }).click();
  await page.keyboard.press('PageDown');
  const total = await page.getByRole('heading', { name: /altogether$/ }).textContent();
  await page.reload();
  await expect(page.getByRole('heading', { name: total })).toBeVisible();
  await page.goBack();

  await link(page, 'Practise').click();
  await expect(page.getByRole('heading', { name: /\+.*=/ })).toBeVisible();
  await page.goBack();

  await link(page, '36 throws').click();
  await expect(page.getByRole('gridcell')).toHaveCount(36);
  await link(page, /^Play$/).click();
  await expect(rollButton(page)).toBeVisible();
  await page.goto(`${file}?page=/play/&throws=15`);
  await rollButton(page).click();
  await expectClock(page, 'You: needs 2');

  await page.goto(`${file}?page=/print/`);
  await expect(page.getByRole('heading')).toHaveText('That page is not in this file');
  expect(asked.filter((url) => !url.startsWith(file) && !url.startsWith('data:'))).toEqual([]);
});

test('a translated page offers its own file, with the teacher’s tools in English', async ({
  page,
}, info) => {
  await page.goto('/es/rules/');
  const saving = page.waitForEvent('download');
  await page.getByRole('contentinfo').locator('[download]').click();
  const copy = info.outputPath((await saving).suggestedFilename());
  await (await saving).saveAs(copy);
  const file = pathToFileURL(copy).href;

  await page.goto(`${file}?page=/play/`);
  await expect(page.getByRole('button', { name: 'Tirar dos dados' })).toBeVisible();
  await expect(page.locator('a:not([href^="?page="]), a[href*="/es/"]')).toHaveCount(0);
  await page.goto(`${file}?page=/lesson/&plan=bridging`);
  await expect(page.getByRole('heading', { level: 2 })).toHaveText(/Pasar por el 10/);
  await page.goto(`${file}?page=/teach/mine/`);
  await expect(page.locator('html')).toHaveAttribute('lang', 'en-GB');
});

test.describe('the ordinary site, opened from files', () => {
  test.use({ expectedError: /Failed to load|CORS|dynamically imported/ });

  test('says so, and leads to the single file', async ({ page }) => {
    for (const each of ['404.html', 'print/rules/index.html', 'index.html']) {
      await page.goto(pathToFileURL(`dist/${each}`).href);
      await expect(page.getByRole('heading')).toHaveText('These pages need a web server');
      await link(page, 'round-the-clock.html').click();
      await expect(link(page, 'Classroom')).toBeVisible();
    }
  });
});
