import { pathToFileURL } from 'node:url';
import { translate, TRANSLATORS } from '../translators';
import { expect, open, reach, test } from './fixtures';
import { headline, press } from './projector';

const named = (page, name) => page.getByRole('button', { name }).first();
const words = async (locator) => (await locator.textContent()).toLowerCase();

/** Does the same in two tabs, translating one before every step, and expects the same words. */
async function expectTrue(context, browser, address, part, steps) {
  const tabs = [await context.newPage(), await context.newPage()];
  for (const tab of tabs) await open(tab, address);
  const [plain, translated] = tabs.map((tab) => tab.locator(part));
  const first = await words(plain);
  for (const step of steps) {
    await tabs[1].evaluate(translate, [browser]);
    for (const tab of tabs) await step(tab);
    await expect(async () => expect(await words(translated)).toBe(await words(plain))).toPass({
      timeout: 10_000,
    });
  }
  expect(await words(translated)).not.toBe(first);
  return tabs[1];
}

const forward = async (page) => {
  await press(page, 'PageDown');
  await page.locator('.sum-picture').waitFor();
};

for (const browser of TRANSLATORS) {
  test.describe(`under ${browser}’s translator`, () => {
    test('the game says what is needed, and keeps its prose translated', async ({ context }) => {
      const dice = ['Blue die: 1', 'Amber die: 5', 'Blue die: 6', 'Amber die: 6'];
      const steps = dice.map((die) => (page) => named(page, die).click());
      const page = await expectTrue(
        context,
        browser,
        '/play/?players=2&dice=real',
        '.table',
        steps,
      );
      await expect(page.locator('.table-status')).toContainText(/Player 1 needs 2/i);
      await expect(page.locator('.seat-name')).toHaveText(['Player 1', 'Player 2']);
      await expect(named(page, 'New game')).toHaveText('NEW GAME');
    });

    test('the projector moves on', async ({ context }) => {
      const steps = Array(8).fill(forward);
      await expectTrue(context, browser, '/classroom/?teams=3&throws=16,34', '.stage', steps);
    });
  });
}

test('the single file stays true', async ({ page }) => {
  await page.goto(`${pathToFileURL('dist/round-the-clock.html')}?page=/classroom/&throws=16`);
  await named(page, 'Throw the dice').click();
  await expect(headline(page)).toHaveText('How many altogether?');
  await page.evaluate(translate, ['Chrome']);
  await forward(page);
  await expect(headline(page)).toHaveText('7 altogether');
});

test('search stays true on a page with no island', async ({ page }) => {
  await open(page, '/tips/');
  await named(page, 'Search').click();
  const found = page.getByRole('dialog').getByRole('status');
  await page.getByRole('searchbox').fill('worksheet');
  await expect(found).toContainText(/\d/);
  const before = await words(found);
  await page.evaluate(translate, ['Chrome']);
  await page.getByRole('searchbox').fill('zzzzqq');
  await expect(found).not.toContainText(before, { ignoreCase: true });
});

test('an island that is translated before it starts says each thing once', async ({ page }) => {
  await open(page, '/examples/');
  const quiz = page.locator('.quiz');
  const before = await words(quiz);
  await expect(quiz.locator('xpath=ancestor::astro-island[@ssr]')).toHaveCount(1);
  await page.evaluate(translate, ['Chrome']);
  await reach(page, quiz);
  expect(await words(quiz)).toBe(before);
});
