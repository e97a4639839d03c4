import { PDFDocument } from 'pdf-lib';
import { builtPages } from '../site/built';
import { expect, expectAccessible, open, reach, test } from './fixtures';
import { button, expectClock, roll, rollButton, sitDown, storedText } from './table';

test('the referee rules on any throw, and shows it on the grid', async ({ page }) => {
  await open(page, '/examples/');
  const ruling = page.locator('.referee-ruling');
  await reach(page, ruling);
  await page.getByRole('radio', { name: '5', exact: true }).check();
  await button(page, 'Blue die: 6').click();
  await expect(ruling).toContainText('A miss. Neither die shows a 5, and the total is 10.');
  await button(page, 'Amber die: 5').click();
  await page.getByLabel('One number per throw', { exact: true }).uncheck();
  await expect(ruling).toContainText('A hit: cross off 5 and 6.');
  await page.getByRole('link', { name: 'Open it in the explorer' }).click();
  await expect(page.getByRole('gridcell', { selected: true })).toHaveAccessibleName(
    '6 and 5: hit, a double step',
  );
});

test('each quiz question has one right answer, and a wrong one gets another try', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await open(page, '/examples/');
  const quiz = page.locator('.quiz');
  await reach(page, quiz);
  for (const right of ['2', '5', '1', 'Nothing', '4', 'Just the same']) {
    const answers = await quiz.getByRole('group').getByRole('button').allInnerTexts();
    const spills = (all) => all.filter((each) => each.scrollWidth > each.clientWidth).length;
    expect(await quiz.getByRole('button').evaluateAll(spills)).toBe(0);
    for (const answer of [...answers.filter((each) => each !== right), right]) {
      await button(quiz, answer).click();
      await expect(quiz.getByRole('status')).toContainText(
        answer === right ? 'That’s it.' : 'Not quite.',
      );
    }
    await quiz.getByRole('button', { name: /Next question|Start again/ }).click();
  }
  await expect(quiz).toContainText('Question 1 of 6');
});

test('the quiz keeps its place through a reload', async ({ page }) => {
  await open(page, '/examples/');
  const quiz = page.locator('.quiz');
  await reach(page, quiz);
  for (const name of ['2', 'Next question', '4']) await button(quiz, name).click();
  await page.reload();
  await reach(page, quiz);
  await expect(quiz).toContainText(/Question 2 of 6.*Not quite/);
});

test('the rules open with five throws to judge, on a phone’s first screen', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await open(page, '/rules/');
  const minute = page.locator('.minute');
  for (const [at, counts] of [true, false, true, false, true].entries()) {
    await expect(button(minute, 'It counts')).toBeInViewport({ ratio: 1 });
    await button(minute, 'It counts').press('Enter');
    await expect(minute.getByRole('status')).toContainText(counts ? 'That’s it.' : 'Not quite.');
    if (at < 4) await page.keyboard.press('Enter');
  }
  await expect(minute.getByRole('img', { name: 'You: finished' })).toBeVisible();
  await expect(minute.getByRole('link', { name: 'Play a game' })).toBeFocused();
});

test('the referee is beside the rulings, and leaves the address to the game', async ({ page }) => {
  await open(page, '/rules/');
  await page.getByText('Ask the referee', { exact: true }).click();
  await reach(page, page.locator('.referee-ruling'));
  await button(page, 'Blue die: 6').click();
  await expect(page.locator('.referee-ruling')).toContainText('A miss.');
  await expect(page).toHaveURL('/rules/');
});

test('“Play this” sets the page’s game, which links on to the full one', async ({ page }) => {
  await open(page, '/variants/');
  await page.getByRole('link', { name: 'Play this', description: 'Fixed rounds' }).click();
  await expect(page.getByText('Round 1 of 10')).toBeInViewport();
  await reach(page, rollButton(page));
  await rollButton(page).click();
  await expect(page.getByText('Round 2 of 10')).toBeVisible();
  await page.getByRole('link', { name: 'Play this', description: 'Fixed rounds' }).click();
  await expect(page.getByText('Round 1 of 10')).toBeInViewport();
  await page.getByRole('link', { name: 'Play a full game this way' }).click();
  await expect(page).toHaveURL('/play/?players=1&computers=1&rounds=10');
});

test('“Play this” leaves the planner as it was linked or typed', async ({ page }) => {
  const minutes = page.getByLabel('Minutes we have');
  const play = (description) => page.getByRole('link', { name: 'Play this', description }).click();
  await open(page, '/variants/?players=4&minutes=10');
  await expect(minutes).toHaveValue('10');
  await play('Fixed rounds');
  await expect(page.getByText('Round 1 of 10')).toBeInViewport();
  await page.reload();
  await expect(minutes).toHaveValue('10');
  await minutes.fill('40');
  await play('Three throws');
  await expect(page.getByText('Throw 1 of 3')).toBeInViewport();
  await expect(minutes).toHaveValue('40');
  await page.reload();
  await expect(minutes).toHaveValue('40');
});

test('the planner answers presses while a large table is worked out', async ({ page, context }) => {
  const held = new Promise((hold) => context.route('**/worker*.js', hold));
  await open(page, '/variants/?players=6&minutes=10&kit=10,10&goal=20&back=1');
  const planner = page.locator('.planner');
  await expect(planner.getByRole('status')).toContainText('Working it out…');
  await planner.getByRole('radio', { name: '1', exact: true }).check();
  await planner.getByLabel('Minutes we have').fill('600');
  await (await held).continue();
  await expect(planner.getByRole('status')).toContainText('Play to 20 and back.');
  await expect(planner.getByRole('table')).not.toContainText('…');
});

test('the planner agrees with the reference values', async ({ page }) => {
  await open(page, '/variants/');
  const advice = page.locator('.planner-advice');
  await reach(page, advice);
  await page.getByRole('radio', { name: '1', exact: true }).check();
  await page.getByLabel('Minutes we have').fill('100');
  await page.getByLabel('Seconds a throw').fill('30');
  await expect(advice).toContainText(
    'Play to 12. It typically takes 48 minutes (96 throws), and 97% of games',
  );
  await page.getByLabel('Minutes we have').fill('2');
  await expect(advice).toContainText('stop after 4 rounds');
  await page.getByLabel('Minutes we have').fill('soon');
  await expect(page.getByText('Enter a whole number from 1 to 600')).toBeVisible();
});

test('the erase button removes this site’s data and no other', async ({ page }) => {
  await sitDown(page, '?throws=15,66');
  await roll(page);
  await page.evaluate(() => localStorage.setItem('another-app', 'kept'));
  await open(page, '/about/');
  await reach(page, button(page, 'Erase my saved data'));
  await button(page, 'Erase my saved data').click();
  await expectAccessible(page);
  await button(page, 'Yes, erase it').click();
  expect(await storedText(page)).toBe('{"another-app":"kept"}');
  await open(page, '/play/');
  await expect(rollButton(page)).toBeVisible();
  await expectClock(page, 'You: needs 1');
});

test('each lesson plan prints on two pages, and the rules on three without their game', async ({
  page,
}) => {
  const plans = builtPages()
    .filter((built) => built.path.startsWith('/teach/') && built.document.querySelector('.plan'))
    .map(({ path }) => [path, 2]);
  for (const [address, most] of [...plans, ['/rules/', 3]]) {
    await open(page, address);
    for (const format of ['A4', 'Letter']) {
      const pdf = await PDFDocument.load(await page.pdf({ format }));
      expect(pdf.getPageCount(), `${address} on ${format}`).toBeLessThanOrEqual(most);
    }
  }
  await page.emulateMedia({ media: 'print' });
  await open(page, '/rules/');
  await expect(
    page.locator('header:visible, footer:visible, nav:visible, button:visible'),
  ).toHaveCount(0);
});

test('an island that prints is right without being scrolled to', async ({ page }) => {
  await open(page, '/variants/');
  const planner = page.locator('astro-island[client=printable]');
  await expect(planner).toHaveAttribute('ssr');
  await page.emulateMedia({ media: 'print' });
  await expect(planner).toContainText('It typically takes');
  await expect(page.getByRole('heading', { name: 'Try a variant' })).toBeHidden();

  await open(page, '/variants/?players=4&minutes=10');
  await expect(planner).not.toHaveAttribute('ssr');
});
