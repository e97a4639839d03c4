import { expect, open, PHONE, started, tapQuickly, test } from './fixtures';
import { button, expectClock, roll, sitDown, tapIn } from './table';

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true, viewport: PHONE });

  test('a double tap is one press, and quick deliberate taps all count', async ({ page }) => {
    await open(page, '/play/?players=2&dice=real');
    for (const [blue, amber] of ['34', '51', '62', '23', '66', '66']) {
      await tapQuickly(button(page, `Blue die: ${blue}`), 2, 100);
      await tapQuickly(button(page, `Amber die: ${amber}`), 2, 130);
    }
    const log = page.locator('.game-log .dice');
    const labels = () => log.evaluateAll((all) => all.map((dice) => dice.ariaLabel).reverse());
    expect((await labels()).slice(0, 4)).toEqual(['3 and 4', '5 and 1', '6 and 2', '2 and 3']);
    await tapQuickly(button(page, 'Undo'), 5, 250);
    expect(await labels()).toEqual(['3 and 4']);
  });

  test('the second tap never lands on what has appeared underneath', async ({ page, context }) => {
    await sitDown(page, '?players=2&throws=15,66,66,66');
    await roll(page);
    const tab = await context.newPage();
    await open(tab, '/play/');
    await tapQuickly(button(tab, 'Continue'), 3, 120);
    await tab.clock.runFor(3000);
    await expect(tab.locator('.game-log li')).toHaveCount(1);
  });
});

test('Back closes a dialog, keeps what the dialog did, and otherwise leaves at once', async ({
  page,
}) => {
  await open(page, '/tips/');
  await open(page, '/play/?goal=6');
  await button(page, 'Players and rules').click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page).toHaveURL('/play/?goal=6');

  await button(page, 'Players and rules').click();
  await button(page, 'Add a player').click();
  await button(page, 'Start game').click();
  await page.reload();
  await started(page);
  await page.goBack();
  await expect(page).toHaveURL('/tips/');
  await page.goForward();
  await expectClock(page, 'Player 2: needs 1');
  await expect(page).toHaveURL('/play/');
});

test('a half-entered throw can be seen, unselected and undone, and outlasts only a reload', async ({
  page,
}) => {
  await open(page, '/play/?players=2&dice=real');
  const selected = page.locator('.dice-picker [aria-pressed=true]');
  await tapIn(page, '15');
  for (const cancel of ['Blue die: 3', 'Undo']) {
    await button(page, 'Blue die: 3').click();
    await page.reload();
    await expect(selected).toHaveAccessibleName('Blue die: 3');
    await button(page, cancel).click();
    await expect(selected).toHaveCount(0);
    await expectClock(page, 'Player 1: needs 2');
  }
  await button(page, 'Blue die: 3').click();
  await button(page, 'New game').click();
  await expect(selected).toHaveCount(0);
});

test('settings are lost only to Cancel, and a named computer stays marked', async ({ page }) => {
  await open(page, '/play/');
  const settings = () => button(page, 'Players and rules').click();
  await settings();
  await page.getByLabel('Name of player 2').fill('Dad');
  await button(page, 'Close').click();
  await expect(page.locator('.seat').last()).toContainText(/Dad.*computer/);

  await settings();
  await page.getByLabel('Real dice').check();
  await page.keyboard.press('Escape');
  await page.reload();
  await started(page);
  await settings();
  await button(page, 'Start game').click();
  await tapIn(page, '66');
  await expect(page.locator('.game-log')).toContainText('Dad (computer)');

  await settings();
  await page.getByLabel('Name of player 2').fill('Mum');
  await button(page, 'Cancel').click();
  await settings();
  await expect(page.getByLabel('Name of player 2')).toHaveValue('Dad');
});

test('undoing mistyped real dice takes back the slip that they caused', async ({ page }) => {
  await open(page, '/play/?computers=0&dice=real&read=1');
  await tapIn(page, '34');
  await button(page, '8').click();
  await button(page, 'Undo').click();
  await tapIn(page, '35');
  await button(page, '7').click();
  await open(page, '/teach/class/');
  await expect(page.getByLabel('3 + 5: shaky').first()).toBeVisible();
  await expect(page.getByLabel('3 + 4: not met').first()).toBeVisible();
});
