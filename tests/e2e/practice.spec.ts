import { readFileSync } from 'node:fs';
import { button, copied, hurry, passGate, playSet } from './class';
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  open,
  PHONE,
  started,
  tapQuickly,
  test,
} from './fixtures';

const MONDAY = Date.UTC(2027, 0, 4, 10);
const DAY = 86_400_000;

const question = (page) => page.getByRole('heading', { name: /\+.*=/ });
const toTeach = (page) =>
  page.getByRole('list', { name: 'Sums to teach next' }).getByRole('listitem');

/** From the next load. The timers stay real, for `hurry` to shorten. */
const setDay = (page, day) =>
  page.addInitScript((time) => (Date.now = () => time), MONDAY + day * DAY);

const spill = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('main :is(button, a, svg, table, li)')]
      .filter((each) => {
        const { top, left, right, bottom } = each.getBoundingClientRect();
        return top < 0 || left < 0 || right > innerWidth + 1 || bottom > innerHeight + 1;
      })
      .map((each) => each.outerHTML.slice(0, 60)),
  );

async function expectFits(page) {
  for (const [width, height] of [
    [375, 553],
    [740, 340],
    [768, 1024],
    [1024, 768],
    [390, 844],
  ]) {
    await page.setViewportSize({ width, height });
    await expect.poll(() => spill(page), `at ${width} by ${height}`).toEqual([]);
  }
}

test.describe('a child at home', () => {
  test.use({ viewport: PHONE });

  test('a slip brings the picture, a second the answer, and a reload loses neither', async ({
    page,
  }) => {
    await open(page, '/practise/?facts=8.5,7.6');
    await expect(question(page)).toHaveText('8 + 5 = ?');
    await expect(page.getByRole('img', { name: /^Ten frames/ })).toBeHidden();
    await tapQuickly(button(page, 12));
    await page.reload();
    await started(page);
    await expect(page.getByRole('img', { name: 'Ten frames: 8 and 5', exact: true })).toBeVisible();
    await expect(button(page, 12)).toBeDisabled();
    await expectAccessible(page);
    await expectFits(page);

    await page.keyboard.type('14');
    await expect(page.getByRole('button', { disabled: false, name: /^\d+$/ })).toHaveText(['13']);
    await expectAccessible(page);
    // The next sum's answer is 13 too.
    await tapQuickly(button(page, 13), 2, 400);
    await expect(question(page)).toHaveText('7 + 6 = ?');
    await expect(page.getByRole('img', { name: '1 of 12 sums done' })).toBeVisible();
  });

  test('a set adds to the town, and a parent can see the map', async ({ page }) => {
    await page.addInitScript(hurry);
    await open(page, '/practise/');
    await playSet(page, ['1 + 8']);
    await page.reload();
    await started(page);
    await expect(page.getByRole('img', { name: /^Your town.*New: a house/ })).toBeVisible();
    await expect(page.getByRole('list', { name: 'New today' }).getByRole('listitem')).toHaveCount(
      4,
    );
    await expect(page.getByRole('cell')).toHaveCount(0);
    await expectAccessible(page);
    await expectFits(page);
    await button(page, 'For grown-ups').click();
    for (const name of ['1 + 8: shaky', '1 + 2: getting there', '8 + 5: not met']) {
      await expect(page.getByRole('cell', { name })).toBeVisible();
    }
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await button(page, 'Again').click();
    await expect(page.getByRole('img', { name: '0 of 12 sums done' })).toBeVisible();

    await open(page, '/teach/class/');
    await expect(toTeach(page)).toHaveText([/^1 \+ 8/]);
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
  });
});

test('three pupils practise on two tablets, and a third finds just the sums they miss', async ({
  page,
  browser,
  baseURL,
}) => {
  const MISSES = { 1: ['8 + 5'], 2: ['8 + 5', '7 + 6'], 3: ['1 + 8'] };

  await setDay(page, 4);
  await open(page, '/teach/class/');
  await button(page, 'Set up a class').click();
  await page.getByLabel('Pupils’ names').fill('Ada\nBen\n<b>Cy');
  await expectAccessible(page, 'dialog[open]');
  await button(page, 'Save the class').click();
  await expect(page.getByRole('img', { name: 'QR code of the link' })).toBeVisible();
  const joining = await copied(page);
  await button(page, 'Close').click();

  const tablets = [];
  for (let count = 0; count < 2; count++) {
    const tablet = await browser.newPage({
      baseURL,
      reducedMotion: 'reduce',
      serviceWorkers: 'block',
    });
    await tablet.addInitScript(hurry);
    tablets.push(tablet);
  }
  // Everyone changes tablet each day. On the middle day, the teacher's link chooses the sums.
  for (const [day, facts] of ['', '&facts=8.5,7.6,9.4', ''].entries()) {
    for (const tablet of tablets) {
      await setDay(tablet, day);
      await open(tablet, joining + facts);
    }
    for (const pupil of [1, 2, 3]) {
      const tablet = tablets[(pupil + day) % 2];
      await tablet.getByRole('button', { name: `Pupil ${pupil}` }).press('Enter');
      await playSet(tablet, MISSES[pupil]);
      await button(tablet, 'Next pupil').press('Enter');
    }
  }
  await expectAccessible(tablets[0]);

  for (const tablet of tablets) {
    await passGate(tablet);
    await button(tablet, 'Hand over results').press('Enter');
    await expect(tablet.getByRole('img', { name: 'QR code of these results' })).toBeVisible();
  }
  await expectAccessible(tablets[0], 'dialog[open]');
  await tablets[0].getByRole('radio', { name: 'Link' }).check();
  const link = await copied(tablets[0]);
  await tablets[1].getByRole('radio', { name: 'File' }).check();
  const [saved] = await Promise.all([
    tablets[1].waitForEvent('download'),
    button(tablets[1], 'Save the file').press('Enter'),
  ]);
  const file = {
    name: 'results.json',
    mimeType: 'application/json',
    buffer: readFileSync(await saved.path()),
  };
  for (const tablet of tablets) await tablet.close();

  await page.goto(link.slice(0, -20));
  await expect(page.getByRole('alert')).toContainText('cut off');
  await page.goto(link);
  await expect(
    page.getByText(/^4 new sets, .*: Ada \(1\), Ben \(2\) and <b>Cy \(3\)\.$/),
  ).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Add these results').click();
  await expect(page).toHaveURL(/class\/$/);
  for (const ending of ['Add these results', 'Close']) {
    await button(page, 'Add results').click();
    await page.getByLabel('Open a file').setInputFiles(file);
    await expect(page.getByRole('heading', { name: 'Results have arrived' })).toBeVisible();
    await button(page, ending).click();
  }

  await expect(
    page.getByText('3 of 3 pupils practised in the last seven days, on 2 devices.'),
  ).toBeVisible();
  await expect(toTeach(page)).toHaveText([
    '8 + 5 2 pupils Ada (1) and Ben (2)',
    '1 + 8 1 pupil <b>Cy (3)',
    '7 + 6 1 pupil Ben (2)',
  ]);
  await expect(page.getByRole('cell', { name: /shaky/ })).toHaveCount(3);
  await expect(page.getByRole('table')).not.toContainText('13');
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Put these on the projector' }).click();
  await expect(page.getByRole('heading', { name: 'Ready? Watch the dice' })).toBeVisible();
  await started(page);
  const projected = [];
  while (projected.length < 3) {
    await page.keyboard.press('PageDown');
    const sentence = await page.locator('.stage .equation').textContent();
    if (!sentence.includes('?')) projected.push(sentence);
  }
  expect(projected.sort()).toEqual(['1 + 8 = 9', '7 + 6 = 13', '8 + 5 = 13']);
});

test('a backup is restored, a set is moved, and a pupil and the class are erased', async ({
  page,
}) => {
  await setDay(page, 4);
  await open(page, '/teach/class/');
  await button(page, 'Add results').click();
  await page.getByLabel('Or paste a link').fill('Ada, Ben');
  await expect(page.getByRole('alert')).toContainText('not a file or link of practice results');
  await expectAccessible(page, 'dialog[open]');
  await page
    .getByLabel('Open a file')
    .setInputFiles('tests/fixtures/storage/practice-file-format-1.json');
  await button(page, 'Add these results').click();

  await page.getByRole('link', { name: 'Ada (1)' }).click();
  await started(page);
  await expectAccessible(page);
  await expect(page.getByRole('link', { name: 'Make a worksheet' })).toHaveAttribute(
    'href',
    '/print/worksheet/?facts=8.5',
  );
  await button(page, 'Move').click();
  await expect(button(page, 'Move it')).toBeDisabled();
  await page.getByLabel('goes to').selectOption('Pupil 9');
  await button(page, 'Move it').click();
  await button(page, 'Erase this pupil').click();
  await button(page, 'Yes, erase them').click();
  await page.getByRole('link', { name: 'The whole class' }).click();
  await expect(toTeach(page)).toHaveText(['8 + 5 1 pupil Pupil 9']);
  await expect(page.getByText('Ada')).toHaveCount(0);

  const [csv] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Export CSV').click(),
  ]);
  expect(readFileSync(await csv.path(), 'utf8')).toMatch(/\n9,,1,2027-01-0\d,0,1,1,119,8 \+ 5,/);
  await page.setViewportSize({ width: 320, height: 640 });
  await expectNoSidewaysScroll(page);

  await open(page, '/practise/');
  await expect(button(page, 'Pupil 2 Ben')).toBeVisible();
  await expectFits(page);
  await open(page, '/teach/class/');
  await button(page, 'Erase the class').click();
  await button(page, 'Yes, erase it').click();
  await expect(page.getByRole('heading', { name: 'Nothing here yet' })).toBeVisible();
});
