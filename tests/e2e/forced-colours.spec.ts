import { expect, open, test } from './fixtures';
import { press, tool } from './projector';

test.use({ contextOptions: { forcedColors: 'active', reducedMotion: 'reduce' } });

/** The words and lines of the stage's drawings that hardly differ from what lies under them. */
function faintMarks() {
  const lightness = (colour) => {
    const [red, green, blue] = colour.match(/[\d.]+/g).map((each) => (each / 255) ** 2.2);
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  };
  const shapes = [...document.querySelectorAll('.stage svg :is(rect, circle)')];
  const groundOf = (mark) => {
    const { x, y, width, height } = mark.getBoundingClientRect();
    const under = shapes.findLast((shape) => {
      const { left, right, top, bottom } = shape.getBoundingClientRect();
      const [across, down] = [x + width / 2, y + height / 2];
      const covers = left < across && across < right && top < down && down < bottom;
      return covers && mark.matches('text') && getComputedStyle(shape).fill !== 'none';
    });
    return under ? getComputedStyle(under).fill : getComputedStyle(document.body).backgroundColor;
  };
  const marks = '.stage svg:not(.clock) :is(text, .rule, .arrow, .hop path), .tally path';
  const all = [...document.querySelectorAll(marks)];
  const faint = all.filter((mark) => {
    const { fill, stroke } = getComputedStyle(mark);
    const pair = [mark.matches('text') ? fill : stroke, groundOf(mark)].map(lightness);
    return Math.max(...pair) / Math.min(...pair) < 4;
  });
  return all.length > 0 ? faint.map((mark) => mark.outerHTML) : ['Nothing is drawn'];
}

async function expectClear(page) {
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    await expect.poll(() => page.evaluate(faintMarks), page.url()).toEqual([]);
  }
}

test('every picture on the projector shows up in forced colours', async ({ page }) => {
  for (const [address, presses] of [
    ['/classroom/?activity=add&facts=5.3&picture=line', 3],
    ['/classroom/?activity=add&facts=8.5&picture=frames', 3],
    ['/classroom/?activity=add&facts=3.4&picture=rows', 3],
    ['/classroom/?activity=add&facts=3.4&picture=parts', 1],
    ['/classroom/?activity=add&facts=3.4&picture=pips&look=cover', 2],
    ['/classroom/?throws=16', 2],
  ]) {
    await open(page, address);
    await press(page, 'PageDown', presses);
    await page.locator('.sum-picture').waitFor();
    await expectClear(page);
  }
  await (await tool(page, 'Tally')).click();
  await page.locator('.tally').waitFor();
  await expectClear(page);

  await open(page, '/explore/?need=5&present=1');
  await (await tool(page, 'Show all')).click();
  await expectClear(page);
});
