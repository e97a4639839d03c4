import { expect, expectAccessible, expectNoSidewaysScroll, open, test } from './fixtures';
import { button } from './table';

const press = (page, name) => button(page, name).click();
const figures = (page) => page.locator('.simulator .figures');

test('a seed gives one result, whether watched, batched, linked or reloaded', async ({ page }) => {
  await open(page, '/simulate/?need=clock&seed=5');
  await press(page, 'Watch one');
  await press(page, 'Stop');
  await expect(page.getByRole('status')).toHaveText('Stopped after 0 runs');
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

test('on the stage, a run is watched, skipped and taken back, and Leave keeps the rest', async ({
  page,
}) => {
  const stage = page.locator('.stage');
  await page.clock.install();
  await open(page, '/simulate/?need=clock&seed=5&present=runs');
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.keyboard.press('PageDown');
  await expect(stage).toContainText('Throw 1 On it goes');
  await page.keyboard.press('PageUp');
  await expect(stage).toContainText('How many throws?');
  await page.keyboard.press('PageDown');
  await press(page.locator('.control-bar'), 'Skip to the end');
  await expect(stage).toContainText('The first run took');
  await press(page, 'Run to 10');
  await press(page, 'Leave');
  await expect(page.getByRole('status')).toHaveText('Finished 10 runs');
});

test('a class can predict, then test whether the 12 is due', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await open(page, '/simulate/?exact=0&seed=1&runs=100&after=100');
  await expect(figures(page).getByRole('cell', { name: '?' })).toHaveCount(3);
  await expect(page.locator('.due')).toContainText('too few to tell');
  await page.getByRole('button', { name: 'Add 1,000,000 runs' }).last().click();
  await page.getByLabel('Show the exact answer').check();
  await expect(page.locator('.due')).toContainText('It is not due');
  await expect(page).not.toHaveURL(/exact/);
  await page.getByText('Seed and download').click();
  await page.getByText('Data table').first().click();
  await expect(page.getByRole('rowheader', { name: '166+' })).toBeVisible();
  await expectNoSidewaysScroll(page);
  await expectAccessible(page, '.simulator');
});

test('races of Centennial are set beside the exact chances, and outlast a reload', async ({
  page,
}) => {
  await open(page, '/simulate/?game=centennial&seed=2#is-the-game-fair');
  const table = page.locator('.fair-game .tallies');
  await expect(table).not.toContainText('51.55%');
  await press(page, 'Play 10,000 races');
  await expect(page.getByText('Played 10,000 games')).toBeVisible();
  await expect(table).toContainText('51.55%');
  const played = await table.textContent();
  await page.reload();
  await expect(table).toHaveText(played);

  await press(page, 'Present the races');
  await press(page, 'Play to 100,000');
  await page.keyboard.press('PageDown');
  await expect(page.locator('.stage')).toContainText('51.55%');
  await page.locator('.control-bar').getByLabel('Players').selectOption('3 players');
  await expect(table).not.toContainText('%');
});
