import { expect, open } from './fixtures';

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const rollButton = (page) => button(page, 'Roll two dice');
export const message = (page) => page.locator('.table-message');

export const expectClock = (page, name) =>
  expect(page.getByRole('img', { name, exact: true })).toBeVisible();

/** Opens the game with a clock that the test can wind on. */
export async function sitDown(page, query = '', path = '/play/') {
  await page.clock.install();
  await open(page, path + query);
}

/** Throws, and lets the dice land and the computer reply. */
export async function roll(page, times = 1) {
  for (let turn = 0; turn < times; turn++) {
    await rollButton(page).click();
    await page.clock.runFor(2500);
  }
}

/** Hurries on to the ending. */
export async function finish(page) {
  const ending = page.getByRole('dialog');
  const hurry = button(page, 'Keep throwing until someone hits');
  while (!(await ending.isVisible())) {
    await hurry.evaluateAll((found) => found[0]?.click());
    await page.clock.runFor(1500);
  }
  return ending;
}

export async function tapIn(page, throws) {
  for (const [first, second] of throws.split(' ')) {
    await button(page, `Blue die: ${first}`).click();
    await button(page, `Amber die: ${second}`).click();
  }
}

export const storedText = (page) => page.evaluate(() => JSON.stringify({ ...localStorage }));
