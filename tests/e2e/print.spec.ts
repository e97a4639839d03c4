import { PDFDocument } from 'pdf-lib';
import { sheets } from '../../src/content/pages/sheets';
import { expect, expectAccessible, expectNoSidewaysScroll, open, test } from './fixtures';

const PAGES = Object.keys(sheets);

const WORKSHEETS = [
  'level=1',
  'level=2',
  'level=3',
  'family=doubles20',
  'topic=stories',
  'topic=families',
  'topic=three',
];

const SHEETS = PAGES.flatMap((name) =>
  ['worksheet', 'answers'].includes(name)
    ? WORKSHEETS.map((which) => `/print/${name}/?${which}&seed=4294967295`)
    : `/print/${name}/`,
);

/** Paper heights in points. */
const PAPER = { A4: 842, Letter: 792 };

/** A sheet's height is fixed, so too much on it would overlap its foot, not make a second page. */
const overflow = (page) =>
  page
    .locator('.sheet-body')
    .evaluate((body) =>
      Math.max(body.scrollHeight - body.clientHeight, body.scrollWidth - body.clientWidth),
    );

test('every sheet fits a small phone, and prints alone on one page of A4 or Letter', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  for (const address of SHEETS) {
    await page.emulateMedia({ media: 'screen', colorScheme: 'dark' });
    await open(page, address);
    await expectNoSidewaysScroll(page);
    await expect(page.locator('.paper')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
    expect(await overflow(page), address).toBeLessThanOrEqual(2);

    await page.emulateMedia({ media: 'print' });
    const printed = await page.locator('body').innerText();
    expect(printed.trim(), address).toBe((await page.locator('.sheet-face').innerText()).trim());
    if (!/family=|topic=|centennial/.test(address))
      expect(printed).toContain('One number per throw');
    for (const [format, height] of Object.entries(PAPER)) {
      const pages = (await PDFDocument.load(await page.pdf({ format }))).getPages();
      expect(pages, `${address} on ${format}`).toHaveLength(1);
      expect(Math.abs(pages[0].getHeight() - height)).toBeLessThan(2);
    }
  }
});

test('the index previews every sheet, and a sheet’s button prints it', async ({ page }) => {
  await open(page, '/print/');
  const linked = await page
    .locator('li:has(.sheet-face) > a')
    .evaluateAll((links) => links.map((link) => link.pathname.split('/').at(-2)));
  expect(new Set(linked)).toEqual(new Set(PAGES));
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Tally and waits' }).click();
  await page.waitForURL('**/tally/');
  await page.evaluate(() => (window.print = () => (document.title = 'Printed')));
  await page.getByRole('button', { name: 'Print' }).click();
  await expect(page).toHaveTitle('Printed');
  await expectAccessible(page);
});

test('a new sheet survives a reload, and leads to its own answers and back', async ({ page }) => {
  await open(page, '/print/worksheet/?level=3&seed=42');
  await page.getByRole('radio', { name: '2' }).check();
  await page.getByRole('button', { name: 'New sheet' }).click();
  await expect(page).toHaveURL(/\?level=2&seed=(?!42$)\d+$/);
  const address = page.url();
  const name = `Level 2, sheet ${new URL(address).searchParams.get('seed')}`;
  const sums = () => page.locator('.sentence').allTextContents();
  const questions = await sums();
  expect(questions).toHaveLength(16);
  await expect(page.locator('.answer-box:not(:empty)')).toHaveCount(0);

  await open(page, address);
  await expect(page.locator('.sheet-face')).toContainText(name);
  expect(await sums()).toEqual(questions);

  await page.getByRole('link', { name: 'Answers' }).click();
  await expect(page.locator('.sheet-face')).toContainText(`${name}Answers`);
  const solve = (sum) => sum + (Number(sum[0]) + Number(sum[4]));
  expect(await sums()).toEqual(questions.map(solve));

  await page.getByRole('link', { name: 'Worksheet' }).click();
  await expect(page).toHaveURL(address);
});

test('a bad link says so, and a typed sheet number finds its answers', async ({ page }) => {
  await open(page, '/print/answers/?level=9&seed=x');
  await expect(page.getByRole('alert')).toContainText(/“level”.*“seed”/);
  await expect(page.locator('.sheet-face')).toContainText('Level 1, sheet 1');

  await page.getByRole('radio', { name: '3' }).check();
  await page.getByLabel('Sheet number').fill('42');
  await expect(page).toHaveURL(/\?level=3&seed=42$/);
  await expect(page.locator('.allWays')).toHaveText(
    /^3 \+ 6 = 94 \+ 5 = 95 \+ 4 = 96 \+ 3 = 9\D+$/,
  );
  const rulings = page.locator('.example');
  await expect(rulings).toHaveCount(4);
  for (const ruling of await rulings.all()) {
    const need = Number(await ruling.locator('b').textContent());
    const [a, b] = (await ruling.locator('.dice').getAttribute('aria-label'))
      .match(/\d/g)
      .map(Number);
    const box = ruling.locator('.tick-box').nth([a, b, a + b].includes(need) ? 0 : 1);
    await expect(box.getByRole('img')).toHaveAccessibleName('ticked');
  }
  await expectAccessible(page);
});

test('a typed list of sums makes a sheet, and a slip in it loses nothing', async ({ page }) => {
  await open(page, '/print/worksheet/?level=2');
  await page.getByLabel('Or sums within 20').selectOption('My own list…');
  const list = page.getByLabel('Your list of sums');
  await list.fill('0 + 0; 9+4');
  await list.fill('0 + 0; 9+44');
  await expect(page.getByText('Type sums of two numbers from 0 to 10')).toBeVisible();
  await expect(page).toHaveURL(/\?seed=1&facts=0.0,9.4$/);
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Answers' }).click();
  await expect(page.locator('.sheet-face')).toContainText('Sums to practise, sheet 1Answers');
  const answers = await page.locator('.sentence').allTextContents();
  expect(new Set(answers)).toEqual(new Set(['0 + 0 = 0', '9 + 4 = 13']));
  await expect(page.getByRole('img', { name: 'blank' })).toHaveCount(0);

  await page.getByRole('radio', { name: '3' }).check();
  await expect(page).toHaveURL(/\?seed=1&level=3$/);
});

test.describe(() => {
  // Never asked for: the test answers for it from its own server.
  const PUBLIC_ORIGIN = 'https://maths.primary-school.example';
  test.use({ expectedError: /^https:\/\/maths\.primary-school\.example\// });

  test('the family sheet fits in each language, with an address only if it works at home', async ({
    page,
    context,
    baseURL,
  }) => {
    await open(page, '/print/family/?facts=8.5,10.10');
    await expect(page.getByText('The address and QR code are left off')).toBeVisible();
    await expect(page.getByText('model-translated')).toBeVisible();
    await expect(page.locator('.sheet-face')).not.toContainText('127.0.0.1');

    await context.route(`${PUBLIC_ORIGIN}/**`, async (route) => {
      const url = route.request().url().replace(PUBLIC_ORIGIN, baseURL);
      await route.fulfill({ response: await route.fetch({ url }) });
    });
    await open(page, `${PUBLIC_ORIGIN}/print/family/?family=doubles20`);
    await expect(page.locator('.sheet-face')).toContainText(new URL(PUBLIC_ORIGIN).host);
    await expect(page.getByRole('img', { name: 'Practise the sums' })).toBeVisible();
    for (const language of await page.getByRole('radio').all()) {
      await language.check();
      expect(await overflow(page), page.url()).toBeLessThanOrEqual(2);
    }
    await expect(page).toHaveURL(/lang=ar/);
    await expect(page.locator('.family-online')).toContainText('/ar/practise');
    await expect(page.locator('.sheet-face')).toHaveCSS('direction', 'rtl');
    await expectAccessible(page);
  });
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('the sheets still show, and the dead button does not', async ({ page }) => {
    await page.goto('/print/grid-filled/');
    await expect(page.locator('.grid-ways td')).toHaveText([...'12345654321']);
    await expect(page.locator('.grid-question .answer-box')).toHaveText(['11', '15']);
    await expect(page.getByRole('button', { name: 'Print' })).toBeHidden();

    await page.goto('/print/worksheet/');
    await expect(page.getByRole('heading', { name: 'Count the pips' })).toBeVisible();
  });
});
