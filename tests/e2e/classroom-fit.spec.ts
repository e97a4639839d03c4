import { expect, open, started, test } from './fixtures';
import { drawn, misfits, press, smallestText, tool } from './projector';
import { button } from './table';

test.use({ viewport: { width: 1280, height: 720 } });

test('the stage fits every projector, and the back row can read it', async ({ page }) => {
  const expectFits = async () => {
    for (const [width, height] of [
      [1024, 768],
      [1920, 1080],
      [3840, 2160],
      [1280, 720],
    ]) {
      await page.setViewportSize({ width, height });
      await started(page);
      expect(await misfits(page), `${page.url()} at ${width}`).toEqual([]);
    }
    expect(await smallestText(page), page.url()).toBeGreaterThanOrEqual(28);
  };

  for (const [query, presses] of [
    ['teams=1', 0],
    ['throws=12&picture=line', 4],
    ['activity=ways', 6],
    ['activity=add&sums=missing&picture=parts', 1],
    ['activity=ways&faces=0-10&total=10', 11],
    ['activity=add&facts=10.9&picture=line', 3],
    ['activity=add&sums=three&throws=10.5.5&look=cover', 2],
    ['game=centennial&throws=124', 11],
    ['teams=6&throws=66', 3],
  ]) {
    await open(page, `/classroom/?${query}`);
    await press(page, 'PageDown', presses);
    await drawn(page);
    await expectFits();
  }
  expect((await page.locator('.counting-die').first().boundingBox()).width).toBeGreaterThanOrEqual(
    180,
  );
  expect(
    parseFloat(await page.locator('.equation').evaluate((each) => getComputedStyle(each).fontSize)),
  ).toBeGreaterThanOrEqual(80);

  await (await tool(page, 'Settings')).click();
  for (let team = 1; team <= 6; team++)
    await page.getByLabel(`Name of team ${team}`).fill(`${team}${'W'.repeat(23)}`);
  await button(page, 'Done').click();
  await expectFits();
  for (const name of ['Tally', 'Finish now']) {
    await (await tool(page, name)).click();
    await expectFits();
  }
});
