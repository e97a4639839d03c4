// Nothing that someone made is replaced unasked.
import { expect, expectAccessible, open, reach, started, test } from './fixtures';
import { button, expectClock, roll, sitDown } from './table';

const radio = (page, name) => page.getByRole('radio', { name, exact: true });

async function reload(page) {
  await page.reload();
  await started(page);
}

async function nameThem(page, ...names) {
  await button(page, 'Players and rules').click();
  for (const [seat, name] of names.entries())
    await page.getByLabel(`Name of player ${seat + 1}`).fill(name);
}

test('a newcomer starts a new game, and the old one keeps its players', async ({ page }) => {
  await sitDown(page, '?players=2&throws=15');
  await nameThem(page, 'Ann', 'Bo');
  await button(page, 'Done').click();
  await roll(page);
  await nameThem(page);
  await button(page, 'Remove player 1').click();
  await button(page, 'Add a player').click();
  await reload(page);
  await nameThem(page, 'Bo', 'Cy');
  await button(page, 'Start game').click();
  await expectClock(page, 'Bo: needs 1');
  await button(page, 'Go back to it').click();
  await expectClock(page, 'Ann: needs 2');
});

test('neither a link nor new names change what the device had', async ({ page }) => {
  await sitDown(page);
  await nameThem(page, 'Ann');
  await button(page, 'Done').click();
  await open(page, '/play/?players=3');
  await nameThem(page);
  await button(page, 'Done').click();
  await open(page, '/');
  await expectClock(page, 'Ann: needs 1');
  await roll(page);

  await open(page, '/play/');
  await expect(page.getByLabel('One number per throw')).toBeDisabled();
  await nameThem(page, 'Zed');
  await button(page, 'Start game').click();
  await expectClock(page, 'Zed: needs 1');
  await expect(page.locator('.saved-list')).toContainText('Ann and Computer');
});

test('the last race comes back after “Race again” and a reload', async ({ page }) => {
  const headline = page.getByRole('heading', { name: 'Foxes win!' });
  await open(page, '/classroom/?rounds=1&pace=quick&throws=15,66');
  for (let step = 0; step < 5; step++) await page.keyboard.press('PageDown');
  await expect(headline).toBeVisible();
  await button(page, 'Race again').click();
  await reload(page);
  await button(page, 'Last race').click();
  await expect(headline).toBeVisible();
});

test('a pupil’s dice outlast questions and other choices, and can be predicted', async ({
  page,
}) => {
  const faces = page.getByLabel('Amber die’s faces');
  const kind = page.getByLabel('Amber die', { exact: true });
  const length = page.locator('.game-length');
  await open(page, '/what-if/');
  await button(page, 'Longer').click();
  await page.getByLabel('Hide the answer until I predict').check();
  await kind.selectOption('Your own faces');
  await faces.fill('2 4 6 6');
  for (const name of ['Next question', 'Shorter', 'Next question'])
    await button(page.locator('.prediction'), name).click();
  await radio(page, '1').first().check();
  await reload(page);
  await radio(page, '2').first().check();
  await expect(faces).toHaveValue('2 4 6 6');
  await kind.selectOption('4 sides');
  await reload(page);
  await kind.selectOption('Your own faces');
  await expect(faces).toHaveValue('2 4 6 6');

  await expect(length).not.toContainText('on average');
  await expect(page.locator('.waits-table')).toHaveCount(0);
  await expectAccessible(page, '.game-length');
  await button(length, 'Longer').click();
  await expect(length.getByRole('status')).toBeFocused();
  await expect(length).toContainText(/In fact: shorter\..*on average/);
});

test('the double step and the rounds come back with what they need', async ({ page }) => {
  await open(page, '/play/?double=1&rounds=25');
  await nameThem(page);
  await page.getByLabel('Stop after a number of rounds').uncheck();
  await page.getByLabel('Stop after a number of rounds').check();
  await expect(page.getByLabel('Rounds (up to 200)')).toHaveValue('25');
  await page.getByText('Other dice and Centennial').click();
  for (const count of ['1', '2']) await radio(page, count).check();
  await expect(page.getByLabel('Allow the double step')).toBeChecked();
  await expect(button(page, 'Done')).toBeVisible();
});

test('a typed list of sums outlasts a look at a level', async ({ page }) => {
  const list = page.getByLabel('Your list of sums');
  await open(page, '/print/worksheet/?facts=9.4,3.8');
  await list.fill('9 + 4, 3 + 7');
  await radio(page, '2').check();
  await reload(page);
  await page.getByLabel('Or sums within 20').selectOption('My own list…');
  await expect(list).toHaveValue('9 + 4, 3 + 7');
});

for (const [address, add, present, kept] of [
  ['/simulate/', 'Run 100,000', 'Present', 'Finished 100,000 runs'],
  ['/simulate/', 'Play 100 races', 'Present the races', 'Played 100 games'],
  ['/experiment/', 'Throw 1,000', 'Present', 'Thrown 1,000 times'],
  ['/experiment/#mystery-die', 'Throw it 100 times', 'Present the mystery die', '100 throws'],
]) {
  test(`Back in a presenting view leaves “${add}” whole`, async ({ page }) => {
    const bar = page.locator('.control-bar');
    await open(page, address);
    await reach(page, button(page, add));
    await button(page, add).click();
    await button(page, present).click();
    await bar.locator('.primary').click();
    await reload(page);
    await button(bar, 'Back').click();
    await expect(button(bar, 'Back')).toBeDisabled();
    await button(bar, 'Back').click({ force: true });
    await button(bar, 'Leave').click();
    await expect(page.getByText(kept, { exact: true })).toBeVisible();
  });
}

test('runs and races are there again after a look at others', async ({ page }) => {
  const figures = page.locator('.simulator .figures');
  const needs = page.getByRole('group', { name: 'What to wait for' });
  const players = page.getByRole('group', { name: 'Players' });
  await open(page, '/simulate/?runs=1000');
  await button(page, 'Play 100 races').click();
  await radio(players, '3').check();
  await button(page, 'Play 10 races').click();
  await expect(page.getByRole('status')).toHaveText('Finished 1,000 runs');
  const seen = await figures.textContent();
  await radio(needs, '11').check();
  await expect(page.getByRole('status')).toHaveText('No runs yet');
  await reload(page);
  await radio(needs, '12').check();
  await radio(players, '2').check();
  await expect(figures).toHaveText(seen);
  await expect(page.getByText('Played 100 games')).toBeVisible();
});
