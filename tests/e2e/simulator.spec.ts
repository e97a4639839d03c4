import { readFileSync } from 'node:fs';
import { expect, expectAccessible, expectNoSidewaysScroll, open, reach, test } from './fixtures';
import { button } from './table';

const press = (page, name) => button(page, name).click();
const figures = (page) => page.locator('.simulator .figures');
const pooled = (page) => page.getByText('Check, correct or download');

async function openClass(page, query = '') {
  await open(page, `/simulate/${query}`);
  await reach(page, page.locator('.class-results'));
}

test('a seed gives one result, whether watched, batched, linked or reloaded', async ({ page }) => {
  await open(page, '/simulate/?need=clock&seed=5');
  await press(page, 'Watch one');
  await press(page, 'Run 100');
  await press(page, 'Run 1,000');
  await expect(page.getByRole('status')).toHaveText('Finished 1,101 runs');
  const batched = await figures(page).textContent();
  await page.reload();
  await expect(figures(page)).toHaveText(batched);
  await open(page, '/simulate/?need=clock&seed=5&runs=1101');
  await expect(figures(page)).toHaveText(batched);
  await press(page, 'Run 10,000,000');
  await press(page, 'Stop');
  await expect(page.getByRole('status')).toContainText('Stopped after');
});

test('a class can predict, then test whether the 12 is due', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await open(page, '/simulate/?exact=0&seed=1&runs=100&after=100');
  await expect(figures(page).getByRole('cell', { name: '?' })).toHaveCount(3);
  await expect(page.locator('.due')).toContainText('too few to tell');
  await press(page, 'Run 100,000');
  await page.getByLabel('Show the exact answer').check();
  await expect(page.locator('.due')).toContainText('It is not due');
  await expect(page).not.toHaveURL(/exact/);
  await page.getByText('Seed and download').click();
  await page.getByText('Data table').first().click();
  await expect(page.getByRole('rowheader', { name: '166+' })).toBeVisible();
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});

test('two tabs pool totals, which can be undone and read back in', async ({ page, context }) => {
  const other = await context.newPage();
  await openClass(page);
  await openClass(other);
  await press(page, 'Total 7: one more');
  await other.getByLabel('Total 8', { exact: true }).fill('4');
  await expect(pooled(page)).toContainText('5 throws in 2 rows');
  await pooled(page).click();
  const download = page.waitForEvent('download');
  await press(page, 'Download our results');
  await press(page, 'Clear them all');
  await press(page, 'Yes, clear them');
  await expect(pooled(other)).toContainText('nothing yet');
  await press(page, 'Undo');
  await press(page, 'Paste or open a file');
  await page.getByLabel('Or open a CSV file').setInputFiles(await (await download).path());
  await expect(page.getByRole('dialog')).toContainText('Read 5 throws in 2 rows');
  await expectAccessible(page);
  await press(page, 'Add these results');
  await expect(pooled(other)).toContainText('10 throws in 4 rows');
});

test('results saved in format 1 are read, and can be corrected', async ({ page }) => {
  const saved = JSON.parse(
    readFileSync('tests/fixtures/storage/class-results-format-1.json', 'utf8'),
  );
  await page.addInitScript((entries) => Object.assign(localStorage, entries), saved);
  await openClass(page, '?pool=waits&need=12');
  await pooled(page).click();
  await press(page, 'Correct Owls');
  await page.getByRole('textbox', { name: 'Throws, counting the hit' }).fill('26');
  await press(page, 'Save the change');
  await expect(page.getByText('From 2 waits, the mean is 20 throws')).toBeVisible();
  await page.getByRole('radio', { name: 'Totals' }).check();
  await expect(pooled(page)).toContainText('36 throws in 1 row');
  await expect(page.locator('.needs').getByRole('radio', { name: '12' })).toBeChecked();
});

test('with storage blocked, a bad paste is named and the rest can be used', async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new Error('Blocked');
      },
    }),
  );
  await openClass(page, '?pool=waits');
  await press(page, 'Paste or open a file');
  await page.getByLabel('Type or paste here').fill('14\n0\n52');
  await expect(page.getByText('Line 2: a wait of 0')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Add these results' })).toBeDisabled();
  await page.getByLabel('Leave those out').check();
  await press(page, 'Add these results');
  await expect(pooled(page)).toContainText('2 waits');
  await expect(page.getByRole('alert')).toContainText('will not be saved');
});
