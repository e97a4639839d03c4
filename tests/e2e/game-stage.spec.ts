import { expect, open, started, test } from './fixtures';
import { headline, misfits, press } from './projector';
import { button, expectClock, message, rollButton, sitDown, tapIn } from './table';

test.use({ viewport: { width: 1280, height: 720 } });

test('a presented game is the page’s own, through a reload and on leaving', async ({ page }) => {
  await open(page, '/play/?goal=6&throws=15,66,25&present=1');
  await press(page, 'PageDown', 3);
  await press(page, 'PageUp');
  await expect(headline(page)).toHaveText('Computer misses.');
  await expect(page.getByText('Chance per throw')).toHaveCount(0);
  await page.reload();
  await started(page);
  await press(page, 'PageDown');
  await expect(headline(page)).toHaveText('You cross off 2.');

  await button(page, 'Leave').click();
  await expectClock(page, 'You: needs 3');
  await expect(page.getByRole('button', { name: 'Odds and log' })).toBeVisible();
  expect(page.url()).not.toContain('present');
});

test('real dice are tapped in on the stage', async ({ page }) => {
  await open(page, '/play/?players=2&dice=real&present=1');
  await press(page, 'PageDown');
  await tapIn(page, '14');
  await expect(headline(page)).toHaveText('Player 1 crosses off 1.');
});

for (const key of ['Space', 'Enter']) {
  test(`a held ${key} throws once`, async ({ page }) => {
    await sitDown(page, '?computers=0&throws=15,25');
    for (let repeat = 0; repeat < 3; repeat++) {
      await page.keyboard.down(key);
      await page.clock.runFor(1000);
    }
    await page.keyboard.up(key);
    await page.clock.runFor(1000);
    await expect(rollButton(page)).toBeFocused();
    await expect(message(page)).toContainText('You cross off 1.');
  });
}

test('the presented table fits a projector, with large words and dice', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  for (const [query, presses] of [
    ['computers=0&throws=16', 1],
    ['players=2&throws=16,66,23', 3],
    ['game=centennial&throws=124', 1],
    ['players=6&throws=66', 1],
    ['game=centennial&players=6&read=1&throws=124', 7],
  ]) {
    await open(page, `/play/?${query}&present=1`);
    await press(page, 'PageDown', presses);
    for (const [width, height] of [
      [1024, 768],
      [1280, 720],
    ]) {
      await page.setViewportSize({ width, height });
      await expect.poll(() => misfits(page), `${query} at ${width}`).toEqual([]);
    }
    const sizesOf = (selector, property) =>
      page
        .locator(`.stage :is(${selector})`)
        .evaluateAll(
          (all, property) => all.map((each) => parseFloat(getComputedStyle(each)[property])),
          property,
        );
    await expect
      .poll(async () => Math.min(...(await sizesOf('.table-dice .die', 'width'))))
      .toBeGreaterThanOrEqual(179.5);
    expect(
      Math.min(...(await sizesOf('h2, p:not(.seat-last)', 'fontSize'))),
    ).toBeGreaterThanOrEqual(28);
  }
});
