import { expect, expectAccessible, open, started, test } from './fixtures';
import { button, expectClock, rollButton, sitDown, tapIn } from './table';

const PAGE = '/play/young/';

/** Throws, and waits for the turn to pass. */
async function turn(page) {
  await rollButton(page).click();
  await page.clock.runFor(600);
  await page.clock.runFor(2200);
}

async function expectFits(page) {
  await expect
    .poll(() =>
      page.locator('main :is(button, a, input, .clock, .others b)').evaluateAll((all) =>
        all.flatMap((each) => {
          const { top, left, right, bottom } = each.getBoundingClientRect();
          const inside = top >= 0 && left >= 0 && right <= innerWidth && bottom <= innerHeight;
          return inside ? [] : each.outerHTML.slice(0, 80);
        }),
      ),
    )
    .toEqual([]);
}

for (const [width, height] of [
  [375, 553],
  [553, 375],
]) {
  test(`a whole game on a screen of ${width} by ${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await sitDown(page, '?throws=15,66,11,14,36,66,22,25,56,66,33', PAGE);
    await button(page, 'Another animal for player 1').click();
    await page.getByLabel('Name of player 2').fill('Dad');
    await expectFits(page);
    expect((await rollButton(page).locator('.die').first().boundingBox()).width).toBeGreaterThan(
      110,
    );
    await turn(page);
    await expectClock(page, 'Frog: needs 2');
    await expectFits(page);
    await expectAccessible(page);
    for (let thrown = 1; thrown < 11; thrown++) await turn(page);

    const ending = page.getByRole('dialog', { name: 'Frog went all the way!' });
    await expect(ending).toContainText('Dad got to 2');
    await expectFits(page);
    await expectAccessible(page);
    await button(page, 'Race to 8').click();
    await expectClock(page, 'Frog: needs 1');
    await expect(page.locator('.others b')).toHaveCount(8);
  });
}

for (const [width, height, ways] of [
  [375, 553, []],
  [1366, 650, ['Learn the rules', 'See all 36 throws', 'Teach with it']],
]) {
  test(`it is two presses from a home page of ${width} by ${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await open(page, '/');
    for (const name of [...ways, 'Play with a young child'])
      await expect(page.getByRole('link', { name })).toBeInViewport({ ratio: 1 });
    await page.getByRole('link', { name: 'Play with a young child' }).click();
    await page.waitForURL(PAGE);
    await started(page);
    await rollButton(page).click();
    await expect(page.getByRole('img', { name: /^Fox: needs/ })).toBeVisible();
  });
}

test('drumming on the dice never throws for the next player', async ({ page }) => {
  await sitDown(page, '?throws=15,15', PAGE);
  await page.clock.pauseAt(Date.now() + 60_000);
  for (let tap = 0; tap < 8; tap++) {
    await rollButton(page).dispatchEvent('click');
    await page.clock.runFor(250);
  }
  await expect(page.getByRole('status')).toContainText('A 1!');
  await expectClock(page, 'Owl: needs 1');
});

test('a child taps the die that counts, or gives the total', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await sitDown(page, '?throws=51,13', PAGE);
  await button(page, 'More players and other choices').click();
  await page.getByLabel('Taps the one that counts').first().check();
  await page.getByLabel('Gives the total').last().check();
  await button(page, 'Done').click();
  await turn(page);
  await button(page, 'Not there').click();
  await expect(page.getByText('Look again.')).toBeVisible();
  await page.reload();
  await button(page, 'Blue die: 5').click();
  await expectClock(page, 'Fox: needs 1');
  await expectAccessible(page);
  await button(page, 'Amber die: 1').click();
  await expectClock(page, 'Fox: needs 2');
  await turn(page);
  await button(page, '5').click();
  await expectFits(page);
  await button(page, '4').click();
  await expectClock(page, 'Owl: needs 2');
});

test('it is saved beside the ordinary game, which it leaves alone', async ({ page }) => {
  await open(page, `${PAGE}?dice=real`);
  await tapIn(page, '15');
  await open(page, '/play/');
  await expectClock(page, 'You: needs 1');
  await expect(page.getByText('Fox and Owl')).toBeVisible();
  await open(page, PAGE);
  await button(page, 'Continue').click();
  await expectClock(page, 'Fox: needs 2');
  await button(page, 'Undo').click();
  await expect(page.getByRole('heading', { name: 'Who is racing to 6?' })).toBeVisible();
});

test('sound is off until it is chosen, and is remembered', async ({ page }) => {
  await page.addInitScript(() => {
    window.notes = 0;
    OscillatorNode.prototype.start = () => window.notes++;
    OscillatorNode.prototype.stop = () => {};
  });
  const notes = () => page.evaluate(() => window.notes);
  await sitDown(page, '', PAGE);
  await turn(page);
  expect(await notes()).toBe(0);
  await button(page, 'Sound').click();
  await page.reload();
  await started(page);
  await expect(button(page, 'Sound')).toHaveAttribute('aria-pressed', 'true');
  await turn(page);
  expect(await notes()).toBeGreaterThan(0);
});

for (const [reducedMotion, flights] of [
  ['no-preference', 1],
  ['reduce', 0],
]) {
  test(`with motion at ${reducedMotion}, ${flights} die travels to the clock`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion });
    await page.addInitScript(() => {
      const { animate } = Element.prototype;
      window.flights = 0;
      Element.prototype.animate = function (...given) {
        window.flights++;
        return animate.apply(this, given);
      };
    });
    await sitDown(page, '?throws=15', PAGE);
    await turn(page);
    await expectClock(page, 'Fox: needs 2');
    expect(await page.evaluate(() => window.flights)).toBe(flights);
    await expect(page.locator('.flying')).toHaveCount(0);
  });
}
