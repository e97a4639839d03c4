import { expect, open, started, test } from './fixtures';
import { misfits, press } from './projector';

test.use({ viewport: { width: 1280, height: 720 } });

const smallestText = (page) =>
  page
    .locator('.stage :is(h2, p, strong, .chart-canvas)')
    .evaluateAll((all) =>
      Math.min(...all.map((each) => parseFloat(getComputedStyle(each).fontSize))),
    );

/** The felt must keep to the room beside the chart, and the slide to the stage. */
const overflow = (page) =>
  page
    .locator('.stage, .chart-slide-picture')
    .evaluateAll((all) => Math.max(...all.map((each) => each.scrollHeight - each.clientHeight)));

test('every chart fits a projector, and the back row can read it', async ({ page }) => {
  for (const [address, presses, said] of [
    ['/simulate/?present=runs&seed=1', 2, 'The first run took'],
    ['/simulate/?present=runs&seed=1&game=centennial', 2, 'to finish'],
    ['/simulate/?present=due&seed=1', 2, 'It is not due'],
    ['/simulate/?present=fair&seed=1&players=6', 3, 'In 1,000 games'],
    ['/experiment/?present=throws&seed=1&kit=6,6,6', 3, 'Thrown 100 times'],
    ['/experiment/?present=mystery&mystery=1#mystery-die', 5, 'Time to vote'],
    ['/experiment/?present=class#class-results', 0, 'No results'],
  ]) {
    await open(page, address);
    await page.locator('.stage').waitFor();
    await press(page, 'PageDown', presses);
    await expect(page.locator('.stage')).toContainText(said);
    for (const [width, height] of [
      [1024, 768],
      [1280, 720],
    ]) {
      await page.setViewportSize({ width, height });
      await started(page);
      expect(await misfits(page), `${address} at ${width}`).toEqual([]);
      expect(await overflow(page), `${address} at ${width}`).toBeLessThanOrEqual(1);
    }
    expect(await smallestText(page), address).toBeGreaterThanOrEqual(28);
  }
});
