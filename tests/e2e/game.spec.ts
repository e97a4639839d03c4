import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  open,
  PHONE,
  reach,
  test,
} from './fixtures';
import {
  button,
  expectClock,
  finish,
  message,
  roll,
  rollButton,
  sitDown,
  storedText,
  tapIn,
} from './table';

const PERFECT = ['15', '25', '12', '46', '23', '61', '34', '44', '45', '55', '56', '66'];
const against = (miss) => PERFECT.flatMap((dice) => [dice, miss]).join();

test('a whole game, to an overlay that the next keypress cannot dismiss', async ({ page }) => {
  await sitDown(page, `?throws=${against('66')}`, '/');
  await page.keyboard.press('Space');
  await expect(rollButton(page)).toBeFocused();
  await page.clock.runFor(2500);
  await expect(message(page)).toHaveText(
    'Computer threw 6 and 6. Computer misses. Neither die shows a 1.',
  );
  await expect(page.getByText('Crossed off 1')).toBeVisible();
  await expect(page.getByText('Your turn · You need 2 · Computer needs 1')).toBeVisible();
  await expect(page.locator('.chances [aria-current]')).toHaveText('212/3633.3%');
  await button(page, 'Odds and log').click();
  await expectAccessible(page);

  await roll(page, 11);
  const ending = page.getByRole('dialog', { name: 'You win!' });
  await expect(ending).toContainText('Computer still needed a 1.');
  for (const key of ['Space', 'Enter']) await page.keyboard.press(key);
  await expect(ending).toBeVisible();
  await expectAccessible(page);
  await ending.getByRole('button', { name: 'Play again' }).click();
  await expectClock(page, 'You: needs 1');
  await expect(page.getByText('Won 0, lost 0')).toBeVisible();
});

test('fast clicking throws once, and focus stays on the button', async ({ page }) => {
  await sitDown(page, '?throws=15,66,25');
  await rollButton(page).focus();
  await rollButton(page).evaluate((element) => [1, 2, 3].forEach(() => element.click()));
  await page.clock.runFor(2500);
  await expect(page.locator('.game-log li')).toHaveCount(2);
  await expect(rollButton(page)).toBeFocused();
});

test('a rule change is logged, and applies from the next throw', async ({ page }) => {
  await sitDown(page, '?throws=12,66,23,66');
  await roll(page);
  await expectClock(page, 'You: needs 2');
  await page.getByLabel('One number per throw').uncheck();
  await roll(page);
  await expectClock(page, 'You: needs 4');
  await expect(page.locator('.game-log li').nth(2)).toContainText('Rule changed');
});

for (const [query, title, line] of [
  ['double=1&throws=12,66,34,66,56', 'You win!', 'Computer still needed a 1.'],
  [
    'computers=0&throws=66,15,25,35,45,55,65',
    'Finished in 7 throws!',
    '98.7% of games to 6 take longer',
  ],
  ['players=0&computers=6&style=counter&seed=4&pace=quick', /Computer \d wins!/, 'still needed'],
]) {
  test(`a game to the end: ${query}`, async ({ page }) => {
    await sitDown(page, `?goal=6&${query}`);
    const ending = await finish(page);
    await expect(ending).toHaveAccessibleName(title);
    await expect(ending).toContainText(line);
  });
}

test('real dice are refereed, and undo corrects a mistyped finish', async ({ page }) => {
  await open(page, '/play/?goal=6&double=1&computers=0&dice=real&style=counter');
  await tapIn(page, '12');
  await expectClock(page, 'You: needs 3, at 2 o’clock');
  await expectAccessible(page);
  await tapIn(page, '34 56');
  await expect(page.getByRole('dialog')).toContainText('That is a new personal best.');
  await page.keyboard.press('Escape');
  await expect(page.getByText('Personal best with real dice: 3 throws.')).toBeVisible();
  await button(page, 'Undo').click();
  await expect(page.getByText('No personal best')).toBeVisible();
});

test('reading the dice: hints, another try, and nothing given away', async ({ page }) => {
  await sitDown(page, '?read=1&throws=15,66,66,66,25');
  await roll(page);
  await expect(page.getByText('How many altogether?')).toBeFocused();
  await expect(message(page)).toHaveText('You threw 1 and 5.');
  await button(page, '7').click();
  await expect(page.getByText('Very close! Start at 5 and count on 1 more.')).toBeVisible();
  await expectAccessible(page);
  await page.reload();
  await button(page, '6').click();
  await page.reload();
  await button(page, 'Miss').click();
  await expect(page.getByText('Look at each die first. Can you see a 1?')).toBeVisible();
  await expectClock(page, 'You: needs 1');
  await button(page, 'Hit').click();
  await expectClock(page, 'You: needs 2');
  await expect(rollButton(page)).toBeFocused();
  await button(page, 'Keep throwing until someone hits').click();
  await expect(message(page)).toHaveText('You threw 2 and 5.');
});

test('hurrying can be stopped, ends at a hit, and the log keeps 40', async ({ page }) => {
  await sitDown(page, `?players=2&throws=${'66,'.repeat(60)}15`);
  const hurry = button(page, 'Keep throwing until someone hits');
  await hurry.click();
  await page.clock.runFor(600);
  await button(page, 'Stop').click();
  const thrown = await page.locator('.game-log li').count();
  await page.clock.runFor(3000);
  await expect(page.locator('.game-log li')).toHaveCount(thrown);
  await hurry.click();
  await page.clock.runFor(20_000);
  await expect(message(page)).toContainText('Player 1 crosses off 1.');
  await expect(page.locator('.game-log li')).toHaveCount(40);
  await button(page, 'Odds and log').click();
  await button(page, 'Show all 61 events').click();
  await expect(page.locator('.game-log li')).toHaveCount(61);
});

test('no throw slips in after Stop, however close the next one was', async ({ page }) => {
  await sitDown(page, `?players=2&throws=${'66,'.repeat(40)}15`);
  await page.clock.pauseAt(Date.now() + 60_000);
  const log = page.locator('.game-log li');
  // Either side of the 220 ms between hurried throws.
  for (let wait = 205; wait <= 245; wait += 5) {
    await button(page, 'Keep throwing until someone hits').dispatchEvent('click');
    await page.clock.runFor(wait);
    await button(page, 'Stop').dispatchEvent('click');
    const thrown = await log.count();
    await page.clock.runFor(1000);
    expect(await log.count(), `stopped after ${wait} ms`).toBe(thrown);
  }
  expect(await log.count()).toBeGreaterThan(0);
});

test('undo goes back to your own throw, and brings the same dice', async ({ page }) => {
  await sitDown(page);
  await roll(page);
  const log = await page.locator('.game-log').innerHTML();
  await button(page, 'Undo').click();
  await expect(page.locator('.game-log li')).toHaveCount(0);
  await roll(page);
  await expect.poll(() => page.locator('.game-log').innerHTML()).toBe(log);
});

test('live odds are exact, and charts load only when asked for', async ({ page }) => {
  const scripts = [];
  page.on('request', (request) => scripts.push(request.url()));
  await sitDown(page, '?goal=6&double=1&seed=1&pace=quick');
  await button(page, 'Odds and log').click();
  await expect(page.locator('.live-odds tr')).toHaveText(['You52.8%', 'Computer47.2%']);
  const ending = await finish(page);
  expect(scripts.join()).not.toContain('/draw.');
  await ending.getByRole('button', { name: 'See the charts' }).click();
  await page.getByRole('radio', { name: 'Computer' }).check();
  await expect(page.getByRole('img', { name: 'Chart: Computer’s totals' })).toBeVisible();
  await expect(page.locator('canvas').first()).toHaveAttribute('width', /\d+/);
  await expectAccessible(page);
});

test('settings: presets, length, odd names and a link without them', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.setViewportSize({ width: 320, height: 640 });
  await open(page, '/play/');
  await button(page, 'Players and rules').click();
  await expect(page.getByText('About 162 throws')).toBeVisible();
  await page.getByLabel('Quick to 6').check();
  await expect(page.getByText('About 26 throws')).toBeVisible();
  const names = ['<b>Ann</b>', 'W'.repeat(40), 'سارة 🎲', 'Bo', 'bo', ' '];
  for (const [index, name] of names.entries()) {
    if (index > 1) await button(page, 'Add a player').click();
    await page.getByLabel(`Name of player ${index + 1}`).fill(name);
  }
  await page.getByText('More choices').click();
  await page.getByLabel('Stop after a number of rounds').check();
  await page.getByLabel('Rounds (up to 200)').fill('999');
  await expect(page.getByText('Enter a whole number from 1 to 200')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Start game').click();
  await expect(page.getByLabel('Rounds (up to 200)')).toBeFocused();
  await page.getByLabel('Rounds (up to 200)').fill('10');
  await button(page, 'Share').click();
  await button(page, 'Copy link').click();
  await page.keyboard.press('Escape');
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(new URL(link).search).toBe('?seats=pcpppp&goal=6&rounds=10');
  await button(page, 'Start game').click();
  const shown = ['<b>Ann</b>', 'W'.repeat(24), 'سارة 🎲', 'Bo', 'bo 2', 'Player 5'];
  await expect(page.locator('.seat-name')).toHaveText(shown);
  await expectNoSidewaysScroll(page);
});

test('bad link values fall back with a notice', async ({ page }) => {
  await open(page, '/play/?goal=99&players=6&computers=6&throws=%3Cb%3E');
  await expect(page.getByRole('alert')).toContainText(
    /“goal”.*“throws”.*“players” and “computers”/,
  );
  await expectClock(page, 'Computer: needs 1');
});

for (const [address, width, height] of [
  ['/', PHONE.width, 680],
  ['/play/?players=6', PHONE.width, 680],
  ['/', 375, 553],
  ['/', 1366, 650],
  ['/centennial/', 375, 553],
  ['/play/?players=6&style=counter', 375, 553],
  ['/play/?game=centennial&players=6', 360, 640],
  ['/play/?players=2&dice=real&style=counter', 360, 640],
  ['/play/?players=4&dice=real', 360, 640],
  ['/play/?players=4&dice=real', 740, 340],
]) {
  test(`${address} fits a screen of ${width} by ${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await open(page, address);
    const lowest = address.includes('real') ? button(page, 'Amber die: 6') : button(page, /^Roll/);
    for (const part of [page.locator('.table-status'), lowest]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
  });
}

test('Centennial opens on the stage without being scrolled to', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await open(page, '/centennial/?present=1');
  await expect(page.locator('.on-stage')).toBeInViewport();
});

test('a long wait is counted, and a loss is met kindly', async ({ page }) => {
  const toTwelve = PERFECT.slice(0, -1).flatMap((dice) => [dice, dice]);
  await sitDown(page, `?throws=${toTwelve},11,11,11,11,56,66`);
  await roll(page, 14);
  await expect(page.getByText('3 tries for the 12')).toBeVisible();
  await expect(page.getByRole('dialog', { name: 'Computer wins!' })).toContainText('all luck');
  await expect(page.locator('.confetti')).toHaveCount(0);
});

test('a long name never hides the round', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, '/play/?players=2&rounds=10&turn=three');
  await button(page, 'Players and rules').click();
  await page.getByLabel('Name of player 1').fill('W'.repeat(24));
  await page.keyboard.press('Enter');
  await expect(page.locator('.seat-name').first()).toHaveText('W'.repeat(24));
  await expect(page.getByText('Round 1 of 10')).toBeInViewport({ ratio: 1 });
});

test('a young child sees no percentages or rule switch, and is told by name what to find', async ({
  page,
}) => {
  await sitDown(page, '?seats=pcp&style=counter&throws=15,66');
  await expect(page.getByText('Player 1, look for a 1')).toBeVisible();
  await expect(page.locator('.game')).not.toContainText(/%|One number per throw|Live odds/);
  await rollButton(page).click();
  await expect(page.getByText('Computer is throwing')).toBeVisible();
});

test('the game in the rules never touches the saved one', async ({ page }) => {
  await sitDown(page);
  await roll(page);
  const saved = await storedText(page);
  await open(page, '/rules/?throws=15,66');
  await reach(page, rollButton(page));
  await roll(page);
  await expectClock(page, 'You: needs 2');
  expect(await storedText(page)).toBe(saved);
});

test('Space throws after any click, and presses a control that Tab has reached', async ({
  page,
}) => {
  const log = page.locator('.game-log li');
  const space = async () => {
    await page.keyboard.press('Space');
    await page.clock.runFor(2500);
  };
  await sitDown(page, `?players=2&throws=${'66,'.repeat(9)}66`);
  await roll(page, 2);
  await button(page, 'Undo').click();
  await space();
  await expect(log).toHaveCount(2);
  await page.getByText('One number per throw', { exact: true }).click();
  await space();
  await expect(log).toHaveCount(4);
  await expect(page.getByLabel('One number per throw')).not.toBeChecked();
  await button(page, 'Undo').click();
  for (const key of ['Tab', 'Shift+Tab']) await page.keyboard.press(key);
  await space();
  await expect(log).toHaveCount(1);

  await open(page, '/classroom/?throws=65');
  for (let step = 0; step < 2; step++) await page.keyboard.press('Space');
  await button(page, 'Back').click();
  await page.keyboard.press('Space');
  await expect(page.getByRole('heading', { name: '11 altogether' })).toBeVisible();
});

test('a hint goes with its throw', async ({ page }) => {
  await sitDown(page, '?read=1&throws=53');
  await roll(page);
  await open(page, '/play/?read=1&throws=21');
  await roll(page);
  await button(page, '4').click();
  await expect(page.locator('.hint')).toContainText('Start at 2');
  await button(page, 'Go back to it').click();
  await expect(message(page)).toHaveText('You threw 5 and 3.');
  await expect(page.locator('.hint')).toBeEmpty();
});
