import { expect, expectAccessible, open, started, test } from './fixtures';
import { button } from './table';

const SMALL_PHONE = { width: 390, height: 664 };
const PARTS = ['squares', 'white', 'ones', 'cliff', 'pyramid', 'wait', 'due', 'game', 'lead'];
const toTop = (locator) => locator.evaluate((element) => element.scrollIntoView());

test('on a phone, each part’s question, picture, sentence and control share a screen', async ({
  page,
}) => {
  await page.setViewportSize(SMALL_PHONE);
  await open(page, '/odds/?seed=5');
  await expect(button(page.locator('#try-squares'), 'Throw the dice')).toBeInViewport({ ratio: 1 });
  for (const name of PARTS) {
    const part = page.locator(`#try-${name}`);
    await toTop(part);
    await expect(part).toBeInViewport({ ratio: 1 });
    if (name !== 'squares') await part.getByRole('group').getByRole('button').first().click();
    // In these two, the guess itself shows the answer.
    if (name !== 'pyramid' && name !== 'lead') await button(part, 'Just show me').click();
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  await expectAccessible(page);
});

test('guesses are told apart from the truth, gathered at the end, and outlast a reload', async ({
  page,
}) => {
  await open(page, '/odds/');
  const ones = page.locator('#try-ones');
  await button(ones, '12').click();
  await button(ones, 'Light the column').click();
  await button(ones, 'Count them').click();
  await expect(ones.getByRole('status')).toContainText('You said “12”, but it is “11”.');
  await expect(page.getByRole('img', { name: /^11 of 36/ })).toBeInViewport();

  const cliff = page.locator('#try-cliff');
  await button(cliff, '6').click();
  for (let need = 2; need < 7; need++) await cliff.getByRole('slider').press('ArrowRight');
  await expect(cliff.getByRole('status')).toContainText('The cliff!');
  await page.reload();
  await started(page);
  await expect(page.locator('.recap')).toContainText('You made 2 guesses, and 1 was right.');
});

test('scrolling on gives the answer, and scrolling back finds the question open', async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await open(page, '/odds/');
  const answer = page.locator('[data-part=ones] .answer');
  await toTop(page.locator('[data-part=ones]'));
  await expect(answer).toHaveCSS('opacity', '0');
  await toTop(answer);
  await expect(answer).toHaveCSS('opacity', '1');
  await expect(page.getByRole('img', { name: /^11 of 36/ })).toBeInViewport();
  await toTop(page.locator('[data-part=ones]'));
  await expect(page.getByRole('img', { name: /^All 36 throws. Either/ })).toBeInViewport();
  await expect(button(page.locator('#try-ones'), '11')).toBeEnabled();
});

test('the table is one press from the top, and an old link still picks the number', async ({
  page,
}) => {
  await open(page, '/odds/?need=8');
  await expect(page.getByRole('slider', { name: 'The number you need' })).toHaveValue('8');
  await page.getByRole('link', { name: 'skip to the table' }).click();
  await expect(page.getByRole('row', { name: /^6 16/ })).toBeInViewport();
  await expect(page).toHaveURL(/\?need=8#/);
});

test('only a link with the explorer’s settings brings the explorer', async ({ page }) => {
  await open(page, '/odds/?total=5&view=stacks#try-any-number');
  await expect(page.getByRole('heading', { name: 'Which throws total 5?' })).toBeInViewport();
  await expect(page.getByRole('gridcell', { name: /hit/ })).toHaveCount(4);
  await open(page, '/odds/?need=12');
  await expect(page.locator('#linked-explorer')).toBeHidden();
});

test('a part waits until its neighbour’s controls have gone, or the keyboard reaches it', async ({
  page,
}) => {
  await page.setViewportSize(SMALL_PHONE);
  await open(page, '/odds/');
  const [due, game] = [page.locator('.try-due'), page.locator('.try-game')];
  await toTop(button(due, 'Just show me'));
  await page.evaluate(() => scrollBy(0, -200));
  await expect(game).toBeInViewport();
  await expect(game).toHaveCSS('opacity', '0');
  await page.getByRole('link', { name: 'Where the throws go' }).press('Tab');
  await expect(game).toBeInViewport({ ratio: 1 });
  await expect(game).toHaveCSS('opacity', '1');
});

test('on paper, every part has its picture and its answer', async ({ page }) => {
  await open(page, '/odds/');
  await page.emulateMedia({ media: 'print', reducedMotion: 'no-preference' });
  await expect(page.locator('[data-part] figure.odds:visible')).toHaveCount(PARTS.length);
  await expect(page.locator('[data-part=ones] .answer')).toHaveCSS('opacity', '1');
  await expect(page.locator('button:visible')).toHaveCount(0);
});
