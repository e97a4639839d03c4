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

/** Runs in the page. What overflows the screen, is clipped, or lies on top of something else. */
function findMisfits() {
  const parts = [
    ...document.querySelectorAll(`.stage :is(h2, p:not(.visually-hidden, :empty), .counting-die,
        .sum-picture, .run-of-numbers li, .clock, .team-name, .team-need, .board, .button, .tally svg), .hunt-notes li, .control-bar .button`),
  ].map((element) => ({
    element,
    name: element.outerHTML.slice(0, 60),
    box: element.getBoundingClientRect(),
  }));
  return parts.flatMap(({ element, name, box }, index) => [
    ...(box.top < 0 || box.left < 0 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1
      ? [`off screen: ${name}`]
      : []),
    ...(element.matches('.button') && Math.min(box.width, box.height) < 47.9
      ? [`small: ${name}`]
      : []),
    ...(element.matches('.button') && element.scrollWidth > element.clientWidth
      ? [`clipped: ${name}`]
      : []),
    ...parts
      .slice(index + 1)
      .filter(
        ({ box: other }) =>
          Math.min(box.right, other.right) - Math.max(box.left, other.left) > 1 &&
          Math.min(box.bottom, other.bottom) - Math.max(box.top, other.top) > 1,
      )
      .map((other) => `${name} overlaps ${other.name}`),
  ]);
}

/** Runs in the page. The height in pixels of the smallest lettering on the stage. */
function findSmallestText() {
  const all = document.querySelectorAll(
    '.stage :is(h2, p:not(.visually-hidden), .team-name, text)',
  );
  return Math.min(
    // A chart's sketch stands in only until the chart is drawn.
    ...[...all]
      .filter((each) => each.checkVisibility() && !each.closest('.chart-sketch'))
      .map((each) => {
        const { a = 1, b = 0 } = each.getScreenCTM?.() ?? {};
        return parseFloat(getComputedStyle(each).fontSize) * Math.hypot(a, b);
      }),
  );
}

export const misfits = (page) => page.evaluate(findMisfits);
export const smallestText = (page) => page.evaluate(findSmallestText);

/**
 * Presses a key until a lesson's screen has this heading and no step. It measures, and returns, each
 * screen that differs from those before by more than its digits. A lesson can be 500 presses, so they
 * are made within the page.
 */
export async function pressThrough(page, key, last) {
  await page.evaluate(`window.fit = { misfits: ${findMisfits}, smallest: ${findSmallestText} };0`);
  return page.evaluate(
    async ([key, last]) => {
      const textOf = (selector) => document.querySelector(selector)?.textContent;
      const screens = new Map();
      for (let presses = 0; presses < 1000; presses++) {
        const look = textOf('body').replace(/\d/g, '#') + textOf('.progress');
        const isNew = !screens.has(look);
        if (isNew) await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
        const [step, heading, text] = ['.progress', '.stage h2', 'body'].map(textOf);
        if (isNew) {
          const { misfits, smallest } = window.fit;
          screens.set(look, { step, heading, text, misfits: misfits(), smallest: smallest() });
        }
        if (heading === last && !step) break;
        for (const type of ['keydown', 'keyup'])
          document.activeElement.dispatchEvent(new KeyboardEvent(type, { key, bubbles: true }));
        await window.scheduler.postTask(() => {});
      }
      return [...screens.values()];
    },
    [key, last],
  );
}
