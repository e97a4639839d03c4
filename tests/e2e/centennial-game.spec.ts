import { expect, expectAccessible, PHONE, started, test } from './fixtures';
import { button, message, sitDown } from './table';

test.use({ viewport: PHONE });

const DICE = ['Blue', 'Amber', 'Pink'];
const clock = (page, name) => page.getByRole('img', { name: new RegExp(`^${name}`) });

async function roll(page) {
  await button(page, 'Roll three dice').click();
  await page.clock.runFor(1200);
}

async function pass(page) {
  await roll(page);
  await button(page, 'Pass').click();
}

async function make(page, number, ...dice) {
  for (const which of dice) await page.getByRole('button', { name: `${DICE[which]} die` }).click();
  await button(page, `That makes ${number}`).click();
}

test('Centennial to its end, with a claim, an undo and a reload on the way down', async ({
  page,
}) => {
  await sitDown(page, '?game=centennial&seats=rp&throws=124,124,441,456,111,665,111,136,266,124');
  await roll(page);
  await make(page, 1, 1);
  await expect(page.getByText('That die shows 2, not 1.')).toBeVisible();
  await expectAccessible(page, '.table');
  await make(page, 1, 1, 0);
  for (const [number, ...dice] of [
    [2, 1],
    [3, 0, 1],
    [4, 2],
    [5, 0, 2],
    [6, 1, 2],
    [7, 0, 1, 2],
  ]) {
    await make(page, number, ...dice);
  }
  await button(page, 'Pass').click();
  await roll(page);
  await expect(message(page).getByRole('listitem')).toHaveCount(7);
  await expectAccessible(page, '.table');

  await pass(page);
  await button(page, 'Claim the 8').click();
  await expect(message(page)).toContainText('Player 2 claims the overlooked 8: 4 + 4 = 8.');
  for (let round = 0; round < 2; round++) {
    await roll(page);
    await pass(page);
  }
  await roll(page);
  await expect(clock(page, 'Player 2: needs 8')).toHaveAccessibleName(/back|down/);

  for (const then of ['Undo', 'Roll three dice']) {
    await pass(page);
    await page.reload();
    await button(page, 'Claim the 8').click();
    await page.reload();
    await started(page);
    await expect(clock(page, 'Player 2: needs 7')).toBeVisible();
    await button(page, then).click();
    if (then === 'Undo') await expect(clock(page, 'Player 2: needs 8')).toBeVisible();
  }
  await page.clock.runFor(2000);
  await expect(page.getByRole('dialog', { name: 'Player 2 wins!' })).toContainText(
    'Player 1 still needed an 8, on the way up.',
  );
});

test('the computer claims, and shows how', async ({ page }) => {
  await sitDown(page, '?game=centennial&read=1&throws=156');
  await pass(page);
  await expect(message(page)).toContainText('Computer claims the overlooked 1');
  await expect(message(page).getByRole('img')).toHaveAccessibleName('1 on a die');
  await button(page, 'Odds and log').click();
  await expect(page.getByText('nobody overlooks a number')).toBeVisible();
});
