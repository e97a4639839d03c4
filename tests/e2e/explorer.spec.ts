import { readFileSync } from 'node:fs';
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  open,
  PHONE,
  started,
  test,
} from './fixtures';

const { ways } = JSON.parse(readFileSync('tests/fixtures/reference-odds.json', 'utf8'));

const { solo } = JSON.parse(readFileSync('tests/fixtures/reference-any-dice.json', 'utf8'));

const cell = (page, name) => page.getByRole('gridcell', { name });
const cellNames = (page) =>
  page.getByRole('gridcell').evaluateAll((cells) => cells.map((each) => each.ariaLabel));

function expectedNames(need, doubleStep) {
  return [1, 2, 3, 4, 5, 6].flatMap((a) =>
    [1, 2, 3, 4, 5, 6].map((b) => {
      let verdict = a + b === need ? 'hit, by the total' : 'miss';
      if (a === need || b === need) {
        verdict = doubleStep && a + b === 2 * need + 1 ? 'hit, a double step' : 'hit, by a die';
      }
      return `${a} and ${b}: ${verdict}`;
    }),
  );
}

test('all 432 cells agree with the reference values, under both rules', async ({ page }) => {
  await open(page, '/explore/');
  for (const doubleStep of [false, true]) {
    await page.getByLabel('One number per throw').setChecked(!doubleStep);
    for (const [need, count] of Object.entries(ways)) {
      await page.getByRole('radio', { name: need, exact: true }).check();
      await expect(page.locator('.ways-count')).toHaveText(`${count} of 36`);
      const names = await cellNames(page);
      expect(names).toEqual(expectedNames(Number(need), doubleStep));
      expect(names.filter((name) => name.includes('hit'))).toHaveLength(count);
    }
  }
  await expect(page).toHaveURL('/explore/?need=12&double=1');
});

test('click, arrow keys and stepping each explain a throw', async ({ page }) => {
  await open(page, '/explore/?need=5');
  await expect(page.getByText('5/12, or 41.7% a throw. Mean wait: 2.4 throws.')).toBeVisible();
  await cell(page, '2 and 3').click();
  await expect(page.getByText('Neither die shows a 5, but the total makes it.')).toBeVisible();
  await expect(page.getByText('Throw 9 of 36 3 hits so far')).toBeVisible();
  await page.keyboard.press('ArrowRight');
  await expect(cell(page, '2 and 4: miss')).toBeFocused();
  await page.locator('summary', { hasText: 'More options' }).click();
  await page.getByLabel('Hits only').check();
  await page.getByRole('button', { name: 'Next' }).click();
  await expect(cell(page, '2 and 5')).toHaveAttribute('aria-selected', 'true');
  await expect(page.getByText('Hit 4 of 15')).toBeVisible();
  await page.getByLabel('Hits only').uncheck();
  await cell(page, '1 and 1').click();
  await page.getByRole('button', { name: 'Previous' }).click();
  await expect(page.getByText('Throw 36 of 36 15 hits so far')).toBeVisible();
});

test('the second view is the pyramid, and the keys follow it', async ({ page }) => {
  await open(page, '/explore/?need=3&double=1');
  await page.locator('summary', { hasText: 'More options' }).click();
  await page.getByLabel('Stacks by total').check();
  const lefts = await page
    .getByRole('gridcell')
    .evaluateAll((cells) => cells.map((each) => Math.round(each.getBoundingClientRect().x)));
  const columns = [...new Set(lefts)].sort((a, b) => a - b);
  const heights = columns.map((x) => lefts.filter((left) => left === x).length);
  expect(heights).toEqual([1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]);
  await cell(page, '1 and 6').click();
  await page.keyboard.press('ArrowUp');
  await expect(cell(page, '2 and 5')).toBeFocused();
  await expectAccessible(page);
});

test('the last throw leads on to the next number, and the chart keeps what was walked', async ({
  page,
}) => {
  await open(page, '/explore/?need=11');
  for (let press = 30; press <= 36; press++)
    await page.getByRole('button', { name: 'Next' }).click();
  await expect(page).toHaveURL('/explore/?need=12&show=11');
  await page.reload();
  await expect(page.getByText('Your chart: 1 of 12 done')).toBeVisible();
  await expect(page.getByRole('img', { name: '11 has 2 ways' })).toBeVisible();
});

test('a learner finds the hits with nothing given away, and is told how near they are', async ({
  page,
}) => {
  await open(page, '/explore/?need=11');
  await page.getByRole('button', { name: 'Find them yourself' }).click();
  await expect(page.locator('.ways-summary')).toHaveText('? of 36');
  await expect(cell(page, 'hit')).toHaveCount(0);
  const check = () => page.getByRole('button', { name: 'Check' }).click();
  await cell(page, '5 and 6').click();
  await cell(page, '6 and 6').click();
  await check();
  await page.reload();
  await started(page);
  await expect(page.getByRole('status')).toHaveText(
    '1 right. 1 crossed throw is a miss: tap it off. 1 still to find.',
  );
  await expectAccessible(page, '.explorer');
  await cell(page, '6 and 6: picked, but a miss').click();
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('Enter');
  await check();
  await expect(page.getByRole('status')).toHaveText('You found all 2!');
  await expect(page.getByText('Your chart: 1 of 12 done')).toBeVisible();
  await page.getByRole('button', { name: 'Next: 12' }).click();
  await expect(cell(page, /picked|found/)).toHaveCount(0);
});

test('a bad number falls back with a notice', async ({ page }) => {
  await open(page, '/explore/?need=13');
  await expect(page.getByRole('alert')).toContainText('“need” setting was ignored');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Which throws make a 5?');
});

test('the address follows the chosen throw, and a phone keeps its sentence on screen', async ({
  page,
}) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await open(page, '/explore/?need=5&show=23');
  await cell(page, '1 and 2').click();
  await expect(page.getByText('Neither die shows a 5, and the total is 3.')).toBeInViewport({
    ratio: 1,
  });
  await expect(page).toHaveURL('/explore/?need=5&show=12');
  await page.locator('summary', { hasText: 'More options' }).click();
  await page.getByLabel('Look for').selectOption('A total');
  await expect(page.locator('.ways-count')).toHaveText('4 of 36');
  await expect(page).toHaveURL('/explore/?total=5');
});

test('all 216 throws agree with the reference, and can be stepped through on a phone', async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  await open(page, '/explore/?game=centennial&need=9&show=111');
  await expect(page.getByRole('grid')).toHaveCount(6);
  const names = await cellNames(page);
  const faces = [1, 2, 3, 4, 5, 6];
  const expected = faces.flatMap((c) =>
    faces.flatMap((a) =>
      faces.map(
        (b) =>
          `${a}, ${b} and ${c}: ${[a + b, a + c, b + c, a + b + c].includes(9) ? 'hit' : 'miss'}`,
      ),
    ),
  );
  expect(names.map((name) => name.replace(/hit.*/, 'hit'))).toEqual(expected);
  const reference = solo.find(({ name }) => name === 'Centennial');
  expect(names.filter((name) => name.includes('hit'))).toHaveLength(reference.ways[8]);

  const visited = await page.getByRole('button', { name: 'Next' }).evaluate(async (next) => {
    const seen = [];
    while (seen.length < 216) {
      seen.push(document.querySelector('[aria-selected=true]').ariaLabel);
      next.click();
      await Promise.resolve();
    }
    return seen;
  });
  expect(visited).toEqual(names);

  await cell(page, '6, 2 and 1').click();
  await page.keyboard.press('ArrowDown');
  await expect(cell(page, '1, 2 and 2')).toBeFocused();
  await page.keyboard.press('Control+End');
  await expect(cell(page, '6, 6 and 6')).toBeInViewport();
  await expect(page.getByText('Throw 216 of 216')).toBeInViewport();
  await expectNoSidewaysScroll(page);
  await expectAccessible(page, '.explorer');
});

test('no square holds words that its name lacks', async ({ page }) => {
  await open(page, '/explore/?kit=12,12,12');
  await page.getByRole('button', { name: 'Grid for pink die 12' }).click();
  await expect(cell(page, '5, 1 and 12: hit, by a die')).toBeVisible();
  expect(await page.getByRole('gridcell').allTextContents()).toEqual(Array(144).fill(''));
});

test('the focus follows the keys from one large grid to the next', async ({ page }) => {
  await open(page, '/explore/?kit=12,12,12');
  await cell(page, /^12, 7 and 1:/).click();
  await page.keyboard.press('ArrowDown');
  await expect(cell(page, /^1, 7 and 2:/)).toBeFocused();
  for (let press = 0; press < 4; press++) await page.keyboard.press('PageDown');
  await expect(cell(page, /^1, 7 and 6:/)).toBeFocused();
  await expect(page.getByRole('gridcell', { selected: true })).toBeFocused();
});

test('a clicker walks through all 36 throws, and the chance comes last', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await open(page, '/explore/?total=6');
  await page.getByRole('button', { name: 'Present' }).click();
  const words = page.getByRole('status');
  await expect(words).toContainText('How many will be hits?');
  await expect(page.locator('.ways-count')).toBeHidden();
  for (let press = 0; press < 5; press++) await page.keyboard.press('PageDown');
  await page.reload();
  await expect(words).toContainText('A hit. The total is 6.Throw 5 of 36. 1 hit so far.');
  await started(page);
  await expectAccessible(page, '.projector');
  for (let press = 5; press < 37; press++) await page.keyboard.press('PageDown');
  await expect(words).toContainText('5/36, or 13.9% a throw.');
  await page.getByRole('button', { name: 'Leave' }).click();
  await expect(page).toHaveURL('/explore/?total=6');
});
