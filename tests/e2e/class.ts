import { expect, started } from './fixtures';

export const button = (page, name) => page.getByRole('button', { name: String(name), exact: true });

/** Cuts short the pause after a right answer, so that a set takes no time to watch. */
export function hurry() {
  const wait = setTimeout;
  window.setTimeout = (act, delay) => wait(act, delay === 900 ? 0 : delay);
}

/** Types its way round the clock, slipping once at each of the sums in `misses`. */
export function playSet(page, misses = []) {
  return page.evaluate(async (misses) => {
    const press = async (key) => {
      dispatchEvent(new KeyboardEvent('keydown', { key }));
      await new Promise((done) => setTimeout(done));
    };
    while (!document.querySelector('.town')) {
      const [, first, second] =
        /(\d+) \+ (\d+) = \?/.exec(document.querySelector('h2')?.textContent) ?? [];
      const total = Number(first) + Number(second);
      const tries = misses.includes(`${first} + ${second}`) ? [total - 1, total] : [total];
      for (const key of first ? tries.flatMap((each) => [...String(each), 'Enter']) : ['Shift'])
        await press(key);
    }
  }, misses);
}

export async function copied(page) {
  await page.evaluate(
    () => (navigator.clipboard.writeText = async (text) => (window.copied = text)),
  );
  await button(page, 'Copy link').click();
  return page.evaluate(() => window.copied);
}

export async function answerGate(page) {
  const [first, second] = (await page.getByText(/\d × \d =/).textContent()).match(/\d/g);
  await page.getByLabel(/\d × \d =/).fill(String(first * second));
  await page.keyboard.press('Enter');
}

/** From a child's screen to the class's page. */
export async function passGate(page) {
  await page.getByRole('button', { name: /^For the teacher/ }).click();
  await answerGate(page);
  await expect(page).toHaveURL(/teach\/class/);
  await started(page);
}
