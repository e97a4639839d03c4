import { expect, open, PHONE, reach, test } from './fixtures';
import { headline } from './projector';
import { button, rollButton } from './table';
import { fingerOn } from './taps';

test.use({ hasTouch: true, viewport: PHONE, realTaps: true });

/** Dice land, and a right answer moves on, at once. */
const withoutPauses = (page) =>
  page.addInitScript((wait = setTimeout) => (window.setTimeout = (act) => wait(act)));

const answered = (page) => page.locator('.pad [aria-disabled=true]');

test.describe('what counts or steps takes every press', () => {
  test('the tally pad, at five and eight a second, but not a bounce', async ({ page }) => {
    await open(page, '/experiment/#class-results');
    await reach(page, page.locator('.dice-results'));
    const finger = await fingerOn(page);
    const count = page.getByLabel('Total 7', { exact: true });
    await finger.tap(button(page, 'Total 7: one more'));
    await finger.again(200, { times: 6 });
    await expect(count).toHaveValue('7');
    await finger.again(125, { times: 8 });
    await expect(count).toHaveValue('15');

    await finger.tap(button(page, 'Total 7: one fewer'), 200);
    await finger.again(200, { times: 2 });
    await expect(count).toHaveValue('12');
    await finger.again(80, { held: 10 });
    await finger.again(120);
    await expect(count).toHaveValue('11');
  });

  test('the explorer’s Next', async ({ page }) => {
    await open(page, '/explore/');
    const place = async () =>
      Number(/Throw (\d+)/.exec(await page.locator('.throw-steps').textContent())[1]);
    const first = await place();
    const finger = await fingerOn(page);
    await finger.tap(button(page, 'Next'));
    await finger.again(150, { times: 19 });
    expect((await place()) % 36).toBe((first + 20) % 36);
  });

  for (const who of ['players=1&computers=0', 'players=1&computers=0&style=counter']) {
    test(`Roll, with ${who}`, async ({ page }) => {
      await withoutPauses(page);
      await open(page, `/play/?${who}&throws=66,66,66,66`);
      const finger = await fingerOn(page);
      await finger.tap(rollButton(page));
      for (let throws = 1; throws < 4; throws++) {
        await expect(page.locator('.game-log li')).toHaveCount(throws);
        await finger.again(200);
      }
      await expect(page.locator('.game-log li')).toHaveCount(4);
    });
  }
});

test.describe('a double tap does not press what it has brought up', () => {
  test('a pupil’s number is no answer, and ignored taps do not prolong the wait', async ({
    page,
  }) => {
    await open(page, '/practise/?class=K7QM-28');
    const finger = await fingerOn(page);
    await finger.tap(button(page, 'Pupil 22'));
    await expect.poll(finger.isOver).toMatch(/^\d+$/);
    const asked = await page.getByRole('status').textContent();
    await finger.again(150, { times: 3, drift: 12 });
    await expect(answered(page)).toHaveCount(0);
    await finger.again(150);
    await expect(page.getByRole('status')).not.toHaveText(asked);
  });

  test('the map outlasts a tap as it arrives, and Again is no answer', async ({ page }) => {
    await withoutPauses(page);
    await open(page, '/practise/?facts=6.6');
    for (let done = 1; done < 12; done++) {
      await page.keyboard.type('12');
      await page.getByRole('img', { name: `${done} of 12 sums done` }).waitFor();
      await expect(answered(page)).toHaveCount(0);
    }
    // The last answer is given long before the map arrives, and the next tap just before.
    const finger = await fingerOn(page, Date.now() - 4000);
    await finger.tap(button(page, '12'));
    await expect.poll(finger.isOver).toBe('Again');
    await finger.again(1900);
    await expect(page.getByRole('img', { name: /^Your town/ })).toBeVisible();

    await finger.again(3_600_000);
    await expect.poll(finger.isOver).toBe('12');
    await finger.again(300);
    await expect(page.getByRole('img', { name: '0 of 12 sums done' })).toBeVisible();
    await finger.again(300);
    await expect(page.getByRole('img', { name: '1 of 12 sums done' })).toBeVisible();
  });

  for (const gap of [300, 500]) {
    test(`${gap} ms apart, it neither slips twice nor answers “Hit”`, async ({ page }) => {
      await open(page, '/play/?players=1&computers=0&read=1&throws=12');
      const finger = await fingerOn(page);
      await finger.tap(rollButton(page));
      await finger.tap(button(page, '4'));
      const hint = page.locator('.questions .hint');
      await expect(hint).not.toBeEmpty();
      const first = await hint.textContent();
      await finger.again(gap);
      await expect(hint).toHaveText(first);

      await finger.tap(button(page, '3'));
      await expect.poll(finger.isOver).toBe('Hit');
      await finger.again(gap);
      await expect(button(page, 'Hit')).toBeVisible();
      await finger.again(300);
      await expect(button(page, 'Hit')).toBeHidden();
    });

    test(`${gap} ms apart, it picks one real die`, async ({ page }) => {
      await open(page, '/play/?players=2&dice=real');
      const finger = await fingerOn(page);
      for (const die of ['Blue die: 3', 'Amber die: 3', 'Amber die: 5', 'Blue die: 6']) {
        await finger.tap(button(page, die), 150);
        await finger.again(gap);
      }
      await expect(page.locator('.game-log li')).toHaveCount(2);
      await expect(page.locator('.dice-picker [aria-pressed=true]')).toHaveCount(0);
    });
  }

  test('the projector shows no total before it is asked for', async ({ page }) => {
    await open(page, '/classroom/?throws=65');
    const finger = await fingerOn(page);
    await finger.tap(button(page, 'Throw the dice'));
    await finger.again(300);
    await expect(headline(page)).toHaveText('How many altogether?');
    await finger.again(300);
    await expect(headline(page)).toHaveText('11 altogether');
  });

  test('a switch is turned once, and one player is removed', async ({ page }) => {
    await open(page, '/explore/');
    await page.locator('summary', { hasText: 'More options' }).click();
    const finger = await fingerOn(page);
    await finger.tap(page.getByText('Hits only'));
    await finger.again(300);
    await expect(page.getByLabel('Hits only')).toBeChecked();

    await open(page, '/play/?players=4');
    await finger.tap(button(page, 'Players and rules'));
    await finger.tap(button(page, 'Remove player 1'));
    await finger.again(300);
    await expect(page.getByLabel(/^Name of player/)).toHaveCount(3);
  });
});

test('the second half of a double click does nothing on the next page', async ({ page }) => {
  await open(page, '/practise/?facts=8.5');
  await button(page, '12').hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(answered(page)).toHaveCount(0);
  await button(page, '2').click();
  await expect(answered(page)).toHaveText(['2']);
});
