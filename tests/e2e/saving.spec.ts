import { readFileSync } from 'node:fs';
import { expect, open, started, tapQuickly, test } from './fixtures';
import { button, expectClock, finish, roll, rollButton, sitDown, storedText } from './table';

const FORMAT_1 = JSON.parse(readFileSync('tests/fixtures/storage/game-format-1.json', 'utf8'));

async function store(page, entries) {
  await page.goto('/odds/');
  await page.evaluate(
    (all) => Object.entries(all).forEach(([key, text]) => localStorage.setItem(key, text)),
    entries,
  );
}

const gamesCounted = async (page) =>
  (await page.locator('.record').innerText())
    .match(/\d+/g)
    .reduce((sum, count) => sum + Number(count), 0);

test('a reload in mid-tumble, and the back button, resume without asking', async ({ page }) => {
  await open(page, '/play/?throws=15,13,66&pace=slow');
  await rollButton(page).click();
  await page.reload();
  await expectClock(page, 'You: needs 2');
  await page.goto('/odds/');
  await page.goBack();
  await expectClock(page, 'Computer: needs 2');
  await expect(page.locator('.game-log li')).toHaveCount(2);
});

test('a fresh visit offers the game, and starting anew can be taken back', async ({
  page,
  context,
}) => {
  await sitDown(page, '?throws=15,66');
  await roll(page);
  await page.close();

  const tab = await context.newPage();
  await open(tab, '/');
  await button(tab, 'Continue').click();
  await expect(rollButton(tab)).toBeFocused();
  await tapQuickly(button(tab, 'New game'), 2, 300);
  await expectClock(tab, 'You: needs 1');
  await tab.reload();
  await button(tab, 'Go back to it').click();
  await expectClock(tab, 'You: needs 2');

  await open(tab, '/play/?players=3');
  await expectClock(tab, 'Player 3: needs 1');
  await button(tab, 'Go back to it').click();
  await expectClock(tab, 'You: needs 2');
});

test('results count once, from every tab, and a reset can be taken back', async ({
  page,
  context,
}) => {
  await sitDown(page, '?rounds=1');
  const other = await context.newPage();
  await open(other, '/play/?rounds=1');
  await finish(other);
  await finish(page);
  await expect.poll(() => gamesCounted(page)).toBe(2);

  await page.keyboard.press('Escape');
  await button(page, 'Undo').click();
  await finish(page);
  await page.keyboard.press('Escape');
  expect(await gamesCounted(page)).toBe(2);

  await button(page, 'Reset the record').click();
  await button(page, 'Cancel').click();
  expect(await gamesCounted(page)).toBe(2);
  await button(page, 'Reset the record').click();
  await button(page, 'Reset it').click();
  await expect.poll(() => gamesCounted(other)).toBe(0);
  await button(page, 'Restore the record').click();
  await expect.poll(() => gamesCounted(other)).toBe(2);
});

test('two tabs on one game stay in step', async ({ page, context }) => {
  await sitDown(page, '?players=2&throws=15,13,25');
  await roll(page);
  const other = await context.newPage();
  await open(other, '/play/');
  await button(other, 'Continue').click();
  await roll(other);
  await expectClock(page, 'Player 2: needs 2');
  await roll(page);
  await expectClock(other, 'Player 1: needs 3');
});

test('format 1 opens whole', async ({ page }) => {
  const entries = Object.entries(FORMAT_1).map(([key, value]) => [key, JSON.stringify(value)]);
  await store(page, Object.fromEntries(entries));
  await open(page, '/play/');
  await button(page, 'Continue').click();
  await expectClock(page, 'Zoë: needs 4');
  await expect(page.getByLabel('One number per throw')).not.toBeChecked();
  await expect(page.getByText('Won 1, lost 1 on this device.')).toBeVisible();
  await open(page, '/play/?computers=0&goal=6');
  await expect(page.getByText('Personal best: 9 throws.')).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('damaged and newer data is set aside, not overwritten', async ({ page }) => {
  await store(page, {
    'round-the-clock:game:torn': '{"format":1,"data":{"id":"to',
    'round-the-clock:settings:main': '{"format":99,"data":"from the future"}',
  });
  await sitDown(page);
  await expect(page.getByRole('alert')).toHaveText([/damaged/, /newer version/]);
  await page.getByLabel('One number per throw').uncheck();
  await roll(page);
  expect(await storedText(page)).toMatch(/aside:\d+:game:torn/);
  expect(await storedText(page)).toContain('from the future');
});

for (const [trouble, cause] of Object.entries({
  blocked: () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('denied', 'SecurityError');
      },
    }),
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  },
})) {
  test(`with storage ${trouble}, the game plays and says it is not saved`, async ({ page }) => {
    await page.addInitScript(cause);
    await sitDown(page, '?rounds=1');
    await started(page);
    await finish(page);
    await expect(page.getByText('this game will not be saved')).toBeVisible();
    expect(await gamesCounted(page)).toBe(1);
  });
}

test('Centennial’s page offers its game with a rule changed', async ({ page }) => {
  await sitDown(page, '?game=centennial&turn=three&throws=124');
  await button(page, 'Roll three dice').click();
  await open(page, '/centennial/#play-centennial');
  await expect(button(page, 'Continue')).toBeVisible();
});
