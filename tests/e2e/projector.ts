import { button } from './table';

export const headline = (page) => page.locator('.stage h2');
export const stageText = (page) => page.locator('.stage').ariaSnapshot();

export async function press(page, key, times = 1) {
  for (let count = 0; count < times; count++) await page.keyboard.press(key);
}

/** Waits for the parts that load with the first throw. */
export const drawn = (page) =>
  page.locator('.sum-picture, .race-result, .run-of-numbers, .board, .stage-tip').first().waitFor();

/** A control in the bar or, failing that, under More. */
export async function tool(page, name) {
  const control = page.getByLabel(name, { exact: true }).or(button(page, name));
  if (!(await control.count())) await button(page, 'More').click();
  return control;
}

/** Presses clicker buttons on a clock of the test's own, this many milliseconds apart. */
export async function clickSlowly(page, keys, gap = 1000) {
  for (const key of keys) {
    await page.evaluate((gap) => {
      const now = Date.now() + gap;
      Date.now = () => now;
    }, gap);
    await press(page, { f: 'PageDown', b: 'PageUp' }[key] ?? key);
  }
}
