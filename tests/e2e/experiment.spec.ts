import { expect, expectAccessible, open, test } from './fixtures';
import { button } from './table';

const stage = (page) => page.locator('.stage');

/** Presses a clicker's forward key until the screen says this. */
async function clickTo(page, words, presses) {
  await expect(stage(page)).toBeVisible();
  for (let press = 0; press < presses; press++) {
    await expect(stage(page)).not.toContainText(words);
    const spill = (button) => button.scrollWidth - button.clientWidth;
    expect(await page.locator('.control-bar .primary').evaluate(spill)).toBe(0);
    await page.keyboard.press('PageDown');
  }
  await expect(stage(page)).toContainText(words);
}

test('throws accumulate against theory, and outlast a reload', async ({ page }) => {
  await open(page, '/experiment/?seed=1&total=6&exact=1');
  await button(page, 'Throw 10').click();
  await button(page, 'Throw 100').click();
  await expect(page.getByRole('status')).toHaveText('Thrown 110 times');
  await expect(page.getByRole('row', { name: 'Expected frequency 15.3' })).toBeVisible();
  await expect(page.getByText('The probability is 5 in 36')).toBeVisible();
  const table = await page.locator('.tallies').textContent();
  await page.reload();
  await expect(page.locator('.tallies')).toHaveText(table);
});

test('the lesson’s opening game is thrown by clicker, and gives no odds away', async ({ page }) => {
  await open(page, '/lesson/?plan=ages-11-13');
  await page.getByRole('button', { name: 'Begin' }).click();
  await expect(page.locator('.stage')).not.toContainText('%');
  const isTaken = () =>
    !dispatchEvent(
      new KeyboardEvent('keydown', { key: 'PageDown', ctrlKey: true, cancelable: true }),
    );
  expect(await page.evaluate(isTaken), 'the browser’s own shortcut').toBe(false);
  await page.keyboard.press('PageDown');
  await expect(page.getByRole('img', { name: 'Player 1: needs 2' })).toBeVisible();
});

test('the longest forward labels fit their button', async ({ page }) => {
  for (const width of [1280, 390]) {
    await page.setViewportSize({ width, height: 720 });
    await open(page, `/simulate/?need=clock&present=runs&runs=10000&seed=${width}`);
    await clickTo(page, 'The 12 took the most', 2);
  }
});

test('a clicker alone teaches the experiment, the mystery die and "due"', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await open(page, '/experiment/?present=throws&seed=1');
  await clickTo(page, 'Thrown 1,000 times', 4);
  await page.reload();
  await clickTo(page, 'The probability is 6 in 36', 6);
  await expectAccessible(page, '.projector');

  await open(page, '/experiment/?present=mystery&mystery=1#mystery-die');
  await clickTo(page, 'evidence of loading', 6);
  await page.keyboard.press('PageUp');
  await expect(stage(page)).toContainText('Time to vote');

  await open(page, '/simulate/?present=due&after=20&seed=1');
  await clickTo(page, 'What do you think', 1);
  await clickTo(page, 'It is not due', 1);
  expect(await stage(page).evaluate((screen) => screen.scrollHeight - screen.clientHeight)).toBe(0);
  await button(page, 'Leave').click();
  await expect(page).not.toHaveURL(/present/);
});
