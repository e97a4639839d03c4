import saved from '../fixtures/storage/class-results-format-1.json' with { type: 'json' };
import { expect, expectAccessible, open, reach, tapQuickly, test } from './fixtures';
import { button } from './table';

const TOTALS = '/experiment/#class-results';
const WAITS = '/simulate/?pool=waits#class-results';
const press = (page, name) => button(page, name).click();
const pooled = (page) => page.getByText('Check, correct or download');
const fileField = (page) => page.getByLabel('Open a CSV or Excel file');
const toAdd = (page) =>
  page.getByRole('list', { name: 'What will be added' }).getByRole('listitem');
const withSaved = (page) =>
  page.addInitScript(
    (entries) => localStorage.length || Object.assign(localStorage, entries),
    saved,
  );

async function openClass(page, address) {
  await open(page, address);
  await reach(page, page.locator('.dice-results'));
}

test('two tabs pool totals, which can be undone and read back in', async ({ page, context }) => {
  const other = await context.newPage();
  await openClass(page, '/simulate/?pool=totals#class-results');
  await openClass(other, TOTALS);
  await press(page, 'Total 7: one more');
  await other.getByLabel('Total 6', { exact: true }).focus();
  for (const key of ['1', 'Tab', '1', '.', '5', 'Tab', '3']) await other.keyboard.press(key);
  await expect(other.getByText('It stays at 0')).toBeVisible();
  await expect(pooled(page)).toContainText('5 throws in 2 rows');
  await expect(other.getByLabel('Our class’s 5 throws')).toBeChecked();

  await pooled(page).click();
  const download = page.waitForEvent('download');
  await press(page, 'Download our results');
  await press(page, 'Clear them all');
  await press(page, 'Yes, clear them');
  await expect(pooled(other)).toContainText('nothing yet');
  await press(page, 'Undo');
  await press(page, 'Paste or open a file');
  // Backing out of the file chooser leaves the dialog open.
  await fileField(page).dispatchEvent('cancel', { bubbles: true });
  await fileField(page).setInputFiles(await (await download).path());
  await expect(button(page, 'Add these results')).toBeDisabled();
  await page.getByLabel('seems to have been added already').uncheck();
  await expect(page.getByRole('dialog')).toContainText('Read 5 throws in 2 rows');
  await press(page, 'Change how it is read');
  await page.getByRole('checkbox', { name: 'Line 2' }).uncheck();
  await expect(toAdd(page)).toHaveText(['Pair 2, 4 throws']);
  await expectAccessible(page, 'dialog[open]');
  await press(page, 'Add these results');
  await expect(pooled(other)).toContainText('9 throws in 3 rows');
});

test('a link chooses the results on either page, and the page’s own are a press away', async ({
  page,
}) => {
  await openClass(page, '/experiment/?pool=waits&need=7');
  await expect(page.getByRole('img', { name: 'Chart: Our waits for a 7' })).toBeVisible();
  await press(page, 'Show our totals instead');
  await expect(button(page, 'Total 7: one more')).toBeVisible();
});

test('results are entered on the stage, and its chart follows them', async ({ page, context }) => {
  const stage = page.locator('.stage');
  await open(page, '/experiment/?present=class#class-results');
  await expect(stage).toContainText('No results have been entered yet');
  await press(page, 'Enter the first results');
  await press(page, 'Total 7: one more');
  await expect(stage).toContainText('1 throw in 1 row');
  await expectAccessible(page, 'dialog[open]');
  await press(page, 'Show the chart');

  await press(page, 'Enter results');
  await press(page, 'Next pair');
  await press(page, 'Paste or open a file');
  await page.getByLabel('Type or paste here').fill('Foxes 1 2 4 3 5 7 4 5 2 2 1');
  await press(page, 'Add these results');
  await press(page, 'Show the chart');
  await expect(stage).toContainText('In 37 throws, 7 came up most');

  const other = await context.newPage();
  await openClass(other, TOTALS);
  await press(other, 'Total 6: one more');
  await expect(stage).toContainText('38 throws in 3 rows');
  await page.keyboard.press('PageDown');
  await expect(stage).toContainText('ordinary luck');
  await press(page, 'Leave');
  await expect(button(page, 'Present our results')).toBeFocused();
  await expect(page.locator('.pad-head')).toHaveText('Pair 4: 0 throws');
});

test('Tab leads from the last count to the next pair', async ({ page }) => {
  await openClass(page, TOTALS);
  await page.getByLabel('Total 12', { exact: true }).focus();
  for (const key of ['3', 'Tab', 'Enter']) await page.keyboard.press(key);
  await expect(page.locator('.pad-head')).toHaveText('Pair 2: 0 throws');
  await expect(page.getByLabel('Total 2', { exact: true })).toBeFocused();
});

test('correcting an earlier pair comes back to the pair on the pad', async ({ page }) => {
  await openClass(page, TOTALS);
  for (const name of ['Total 7: one more', 'Next pair', 'Total 6: one more'])
    await press(page, name);
  await pooled(page).click();
  await press(page, 'Correct Pair 1');
  await press(page, 'Total 8: one more');
  await page.reload();
  await reach(page, page.locator('.dice-results'));
  await press(page, 'Done');
  await expect(page.locator('.pad-head')).toHaveText('Pair 2: 1 throw');
});

test('a workbook asks which sheet, and a text file is read or refused by its encoding', async ({
  page,
}) => {
  const saved = (text, encoding) => ({
    name: 'ours.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(text, encoding),
  });
  await openClass(page, WAITS);
  await press(page, 'Paste or open a file');
  await fileField(page).setInputFiles('tests/fixtures/two-classes.xlsx');
  await page.getByRole('radio', { name: 'Elm' }).check();
  await expect(toAdd(page)).toHaveText(['Zoë, 9 throws', 'Bats, 31 throws']);
  await fileField(page).setInputFiles(saved('\uFEFFChloé\t5', 'utf16le'));
  await expect(toAdd(page)).toHaveText(['Chloé, 5 throws']);
  await fileField(page).setInputFiles(saved('Chloé,6', 'latin1'));
  await expect(page.getByRole('dialog')).toContainText('Save it as CSV UTF-8');
});

test('saved waits are corrected, added to and printed, however carelessly', async ({ page }) => {
  await withSaved(page);
  await page.addInitScript(() => (window.print = () => dispatchEvent(new Event('beforeprint'))));
  await openClass(page, '/simulate/?need=6#class-waits');
  await expect(page.locator('.needs').getByRole('radio', { name: '6' })).toBeChecked();
  await pooled(page).click();
  await press(page, 'Correct Owls');
  await page.keyboard.type('26\n');
  await expect(page.getByText('From 2 waits, the mean is 20 throws').first()).toBeVisible();

  await press(page, 'Correct Owls');
  await press(page, 'Cancel');
  await page.getByRole('textbox', { name: 'Throws, counting the hit' }).fill('8');
  await press(page, 'Add this wait');
  await press(page, 'Add this wait');
  await expect(pooled(page)).toContainText('3 waits');
  await tapQuickly(page.getByRole('button', { name: 'Remove' }).first());
  await expect(pooled(page)).toContainText('2 waits');

  await press(page, 'Print');
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('.simulator')).toBeHidden();
  await expect(page.getByText('Our totals: 36 throws in 1 row')).toBeVisible();
  await expect(page.getByText('Our waits for a 12: 2 waits')).toBeVisible();
  await expect(page.locator('.class-report canvas:visible')).toHaveCount(2);
});

test('a column that nothing explains is asked about, and the paste outlasts a reload', async ({
  page,
}) => {
  await openClass(page, TOTALS);
  await press(page, 'Paste or open a file');
  await page.getByLabel('Type or paste here').fill('Total,Our count,Whole class\n6,4,70\n7,5,91');
  await expect(page.getByText('Column C (“Whole class”) holds numbers')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Add these results' })).toBeDisabled();

  await page.reload();
  await reach(page, page.locator('.dice-results'));
  await press(page, 'Paste or open a file');
  await page.getByRole('checkbox', { name: 'Column C' }).check();
  await page.getByRole('checkbox', { name: 'Column B' }).uncheck();
  await press(page, 'The ticks are right');
  await press(page, 'Add these results');
  await expect(page.getByText('161 throws in 1 row').first()).toBeVisible();
});

test('with storage blocked, a bad paste is named and the rest can be used', async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new Error('Blocked');
      },
    }),
  );
  await openClass(page, WAITS);
  await press(page, 'Paste or open a file');
  await page.getByLabel('Type or paste here').fill('14\n0\n52');
  await expect(page.getByText('Line 2: a wait of 0')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Add these results' })).toBeDisabled();
  await press(page, 'The ticks are right');
  await press(page, 'Add these results');
  await expect(pooled(page)).toContainText('2 waits');
  await expect(page.getByRole('alert')).toContainText('will not be saved');
});
