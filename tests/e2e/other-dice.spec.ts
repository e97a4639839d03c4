import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  open,
  PHONE,
  reach,
  test,
} from './fixtures';

const button = (page, name) => page.getByRole('button', { name, exact: true });

test('one prediction’s result is gone before the next is asked', async ({ page }) => {
  await open(page, '/what-if/');
  await button(page, 'Shorter').click();
  await expect(page.getByText('68.7').first()).toBeVisible();
  await button(page, 'Next question').click();
  await expect(page.getByText('68.7')).toHaveCount(0);
  await expect(page.locator('.game-length')).toContainText('This is the standard game.');
});

test('a prediction sets the dice, and one press takes them to each tool', async ({ page }) => {
  await open(page, '/what-if/');
  await expect(page.getByText('68.7')).toHaveCount(0);
  await button(page, 'Longer').click();
  await expect(page.getByText('In fact: shorter.')).toBeVisible();
  await expect(page.getByRole('gridcell', { name: 'hit' })).toHaveCount(5);
  await expect(page.getByRole('row', { name: '12 5 12.8 1 36.0' })).toBeVisible();
  const links = page.getByRole('navigation', { name: 'Use these dice' }).getByRole('link');
  expect(await links.evaluateAll((all) => all.map((link) => link.getAttribute('href')))).toEqual([
    '/play/?kit=8,8',
    '/explore/?kit=8,8',
    '/simulate/?need=clock&kit=8,8',
    '/experiment/?kit=8,8',
  ]);
  await links.nth(1).click();
  await expect(page.locator('.ways-count')).toHaveText('19 of 64');
  await page.goBack();
  await expect(page.getByLabel('Amber die', { exact: true }).locator('option:checked')).toHaveText(
    '8 sides',
  );
  await expect(button(page, 'Longer')).toHaveAttribute('aria-pressed', 'true');
});

test('a clock that cannot be finished names the number, and offers one that can', async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  await open(page, '/what-if/?kit=4,6');
  await expect(page.getByText('These dice cannot make an 11.')).toBeVisible();
  await page.getByLabel('Amber die', { exact: true }).selectOption('Your own faces');
  const faces = page.getByLabel('Amber die’s faces');
  await faces.fill('1 2 x');
  await expect(page.getByText('“x” is not a whole number from 0 to 20')).toBeVisible();
  await expectAccessible(page, '.what-if');
  await faces.fill('0, 1, 2');
  await button(page, 'Finish at 6').click();
  await expect(page).toHaveURL('/what-if/?kit=4,0-2&goal=6');
  await expect(page.getByRole('gridcell')).toHaveCount(12);
  await expectNoSidewaysScroll(page);
});

test('the referee opens from a link, takes Centennial, and survives a reload', async ({ page }) => {
  await open(page, '/examples/?need=4&show=41#settle-an-argument');
  const ruling = page.locator('.referee-ruling');
  await reach(page, ruling);
  await expect(ruling).toContainText('The total is 5, but that has to wait');
  await page.getByText('Other dice and Centennial').click();
  await page.getByRole('radio', { name: 'Centennial' }).check();
  await page.getByRole('radio', { name: 'On the way down' }).check();
  await button(page, 'Pink die: 2').click();
  await page.reload();
  await reach(page, ruling);
  await expect(ruling).toContainText('A hit: cross off 4, 3, 2 and 1.');
  await expect(ruling.getByRole('img', { name: '1 + 2 = 3' })).toBeVisible();
});

test('the planner opens from a link, plans Centennial, and is as it was left on Back', async ({
  page,
}) => {
  await open(page, '/variants/?players=4&minutes=10');
  const planner = page.locator('.planner');
  await reach(page, planner);
  await expect(planner.getByRole('radio', { name: '4', exact: true })).toBeChecked();
  await planner.getByLabel('Minutes we have').fill('40');
  await planner.getByText('Other dice and Centennial').click();
  await planner.getByRole('radio', { name: 'Centennial' }).check();
  await planner.getByRole('link', { name: 'Set up this game' }).click();
  await expect(page).toHaveURL('/play/?players=4&computers=0&game=centennial');
  await page.goBack();
  await reach(page, planner);
  await expect(planner.getByLabel('Minutes we have')).toHaveValue('40');
  await expect(planner.getByRole('status')).toContainText('Play to 12 and back.');
});
