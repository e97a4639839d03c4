import { readFileSync } from 'node:fs';
import { expect, expectAccessible, open, test } from './fixtures';
import { press, tool } from './projector';
import { button } from './table';

const dialog = (page) => page.getByRole('dialog', { name: 'Share' });
const field = (page, name) => dialog(page).getByRole('textbox', { name, exact: true });

/** Saves the first picture, and gives the share of it that is in each colour. */
async function savePicture(page, colours) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    dialog(page).getByRole('button', { name: 'Save picture' }).first().click(),
  ]);
  const png = readFileSync(await download.path());
  expect(download.suggestedFilename()).toMatch(/^[\w-]+\.png$/);
  expect(Math.max(png.readUInt32BE(16), png.readUInt32BE(20))).toBe(1920);
  return dialog(page)
    .locator('canvas')
    .first()
    .evaluate((canvas, colours) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      const pixels = new Uint32Array(data.buffer);
      const share = ([red, green, blue]) =>
        pixels.filter((pixel) => (pixel & 0xffffff) === red + (green << 8) + (blue << 16)).length;
      return colours.map((colour) => share(colour) / pixels.length);
    }, colours);
}
const [BLUE, AMBER, PAPER] = [
  [29, 95, 191],
  [246, 168, 33],
  [251, 247, 238],
];

test('the explorer gives its link, a code, the grid, and a frame with every throw', async ({
  page,
}) => {
  await open(page, '/explore/?need=8');
  await button(page, 'Share').click();
  await expect(field(page, 'Link')).toHaveValue(page.url());
  await expect(page.getByRole('img', { name: 'QR code of the link' })).toBeVisible();
  for (const share of await savePicture(page, [BLUE, AMBER])) expect(share).toBeGreaterThan(0.005);
  await page.getByText('Put it in your own page').click();
  await expectAccessible(page);
  const [, source] = /src="(.*?)"/.exec(await field(page, 'Code to embed').inputValue());

  await page.setViewportSize({ width: 610, height: 400 });
  await open(page, source.replaceAll('&amp;', '&'));
  await expect(page.getByRole('banner')).toBeHidden();
  await expect(page.getByRole('heading', { name: 'Reading the grid' })).toBeHidden();
  for (const name of ['1 and 1', '6 and 6'])
    await expect(page.getByRole('gridcell', { name })).toBeInViewport({ ratio: 1 });
  await page.getByRole('radio', { name: '9', exact: true }).check();
  await expect(page).toHaveURL(/embed=1/);
  await button(page, 'Share').click();
  await expect(field(page, 'Link')).toHaveValue(/\?need=9$/);
});

test('every tool fills a small frame, with its picture and its main button in view', async ({
  page,
}) => {
  await page.setViewportSize({ width: 610, height: 400 });
  for (const [address, picture] of [
    ['/explore/?need=7', '.throw-grid'],
    ['/simulate/?runs=100', '.chart-canvas'],
    ['/experiment/?runs=100', '.chart-canvas'],
    ['/play/?goal=6', '.clock'],
    ['/classroom/?teams=2', '.clock'],
    ['/lesson/?plan=bridging', '.stage svg'],
  ]) {
    await open(page, `${address}&embed=1`);
    for (const part of [picture, '.button.primary'])
      await expect(page.locator(`${part}:visible`).first(), address).toBeInViewport({
        ratio: 0.99,
      });
    expect(await page.evaluate(() => document.documentElement.scrollHeight), address).toBe(400);
  }
});

test('a sum’s picture and a chart can be saved', async ({ page }) => {
  await open(page, '/classroom/?activity=add&facts=8.5&picture=frames');
  await press(page, 'PageDown');
  await (await tool(page, 'Share')).click();
  await expect(field(page, 'Link')).toHaveValue(/facts=8\.5/);
  const [blue, amber] = await savePicture(page, [BLUE, AMBER]);
  expect(blue / amber).toBeCloseTo(8 / 5, 0);

  await open(page, '/simulate/?runs=500&seed=1');
  await page.locator('.chart canvas[width]').first().waitFor();
  await button(page, 'Share').click();
  await expect(field(page, 'Link')).toHaveValue(/seed=1/);
  expect((await savePicture(page, [PAPER]))[0]).toBeLessThan(0.95);
});

test('where the clipboard is barred, a lesson’s link is selected instead', async ({ page }) => {
  await open(page, '/lesson/?plan=bridging&embed=1');
  await page.evaluate(() => (navigator.clipboard.writeText = () => Promise.reject(new Error())));
  await button(page, 'More').click();
  await button(page, 'Share').click();
  await button(page, 'Copy link').click();
  await expect(field(page, 'Link')).toBeFocused();
  await expect(field(page, 'Link')).toHaveValue(/\/lesson\/\?plan=bridging$/);
});
