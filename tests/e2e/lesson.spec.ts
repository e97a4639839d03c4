import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, expectAccessible, expectNoSidewaysScroll, open, PHONE, test } from './fixtures';
import { clickSlowly, headline, press, pressThrough, stageText, tool } from './projector';
import { button } from './table';

test.use({ viewport: { width: 1280, height: 720 } });

const PLANS = JSON.parse(readFileSync('dist/lesson/plans.json', 'utf8'));
const BRIDGING = PLANS.find(({ path }) => path.endsWith('/bridging/'));
const place = (page) => page.locator('.progress');

async function start(page, name = 'bridging') {
  await open(page, `/lesson/?plan=${name}`);
  await headline(page).waitFor();
}

async function openNotes(page) {
  const opening = page.waitForEvent('popup');
  await (await tool(page, 'Notes')).click();
  const notes = await opening;
  await notes.getByText('The next press').waitFor();
  return notes;
}

for (const { path, opening, steps } of PLANS) {
  const title = new URLSearchParams(opening).get('title');
  test(`${path} plays to its end on the forward key, and every screen fits`, async ({ page }) => {
    test.slow();
    await open(page, path);
    await page.getByRole('link', { name: 'Start lesson' }).click();
    await expect(headline(page)).toHaveText(title);
    let loads = 0;
    page.on('load', () => loads++);

    const places = new Set();
    const faults = new Set();
    const secrets = steps.map(({ notes }) => notes.slice(0, 40));
    // Forward at one size and back at the other, which also shows that back retraces it all.
    for (const [width, height, key, last] of [
      [1280, 720, 'PageDown', 'End of the lesson'],
      [1024, 768, 'PageUp', title],
    ]) {
      await page.setViewportSize({ width, height });
      for (const { step, heading, text, ...fit } of await pressThrough(page, key, last)) {
        places.add(step);
        const small = width === 1280 && fit.smallest < 28 ? ['small text'] : [];
        const leaks = secrets.filter((secret) => text.includes(secret));
        for (const fault of [...fit.misfits, ...small, ...leaks])
          faults.add(`${step}, ${heading}, at ${width}: ${fault}`);
      }
      await expect(headline(page)).toHaveText(last);
    }
    expect([...faults]).toEqual([]);
    expect([...places]).toEqual(['', ...steps.map((_, at) => `Step ${at + 1} of ${steps.length}`)]);
    expect(loads).toBe(0);
  });
}

test('a clicker alone skips, goes to a step, and has one more sum', async ({ page }) => {
  const choose = async (name) => {
    const labels = await page.locator('.clicker-choices .dialog-body .button').allTextContents();
    expect(labels).toContain(name);
    await clickSlowly(page, [...Array(labels.indexOf(name)).fill('b'), 'f']);
  };
  await start(page);
  await clickSlowly(page, ['f', 'f', '.']);
  const asked = await page.locator('.equation').textContent();
  await expectAccessible(page, '.clicker-choices');
  await choose('Skip this step');
  await expect(place(page)).toHaveText('Step 2 of 5');
  await clickSlowly(page, ['b']);
  await expect(page.locator('.equation')).toHaveText(asked);

  await clickSlowly(page, ['.']);
  await choose('Go to a step');
  await choose('2. Ten and some more');
  while (!(await button(page, 'One more sum').count())) await press(page, 'PageDown');
  await clickSlowly(page, ['.']);
  await choose('One more sum');
  await expect(page.locator('.equation')).toHaveText(/^10 \+ \d = \?$/);
  await expect(place(page)).toHaveText('Step 2 of 5');
});

test('a reload and a new tab resume the place, and starting again can be taken back', async ({
  page,
  context,
}) => {
  await start(page);
  await press(page, 'PageDown', 11);
  const shown = await stageText(page);
  await page.reload();
  await expect.poll(() => stageText(page)).toBe(shown);
  await page.close();

  const tomorrow = await context.newPage();
  await start(tomorrow);
  expect(await stageText(tomorrow)).toBe(shown);
  await button(tomorrow, 'Start the lesson again').click();
  await expect(headline(tomorrow)).toHaveText('Bridging ten');
  await button(tomorrow, 'Carry on from step 2').click();
  await expect.poll(() => stageText(tomorrow)).toBe(shown);
});

test('the ending offers the worksheet, the next lesson and the marked sums', async ({ page }) => {
  await start(page);
  await (await tool(page, 'Go to a step')).selectOption('5. Exit question');
  await press(page, 'PageDown');
  await (await tool(page, 'Come back to this')).click();
  await (await tool(page, 'Skip this step')).click();
  await expect(headline(page)).toHaveText('End of the lesson');
  await expectAccessible(page);
  await expect(page.getByRole('link', { name: /worksheet/ })).toHaveAttribute(
    'href',
    /family=bridging/,
  );
  await expect(page.getByRole('link', { name: 'Come back to 8 + 6' })).toHaveAttribute(
    'href',
    /facts=8.6/,
  );
  await page.getByRole('link', { name: /^Next lesson/ }).click();
  await expect(headline(page)).toHaveText(/^Games day/);
});

test('either window drives both, and they find each other after a reload', async ({ page }) => {
  await start(page);
  const notes = await openNotes(page);
  await press(page, 'PageDown', 2);
  await expect(notes.locator('dd.answer')).toContainText('9 + 1 = 10');
  await expect(notes.locator('.preview .equation')).toHaveText('9 + ? = 10');
  await expect(notes.getByRole('region', { name: 'Notes' })).toContainText(
    BRIDGING.steps[0].notes.slice(0, 20),
  );
  await expectAccessible(notes);
  await press(notes, 'PageDown');
  await expect(headline(page)).toHaveText('1 more');

  for (const [reloaded, step] of [
    [page, 3],
    [notes, 2],
  ]) {
    await reloaded.reload();
    await headline(page).waitFor();
    await expect(
      notes
        .getByRole('button', { name: /Yesterday|Fill the ten/ })
        .and(notes.locator('[aria-current]')),
    ).toBeVisible();
    await notes.getByRole('button', { name: BRIDGING.steps[step - 1].title }).click();
    await expect(place(page)).toHaveText(`Step ${step} of 5`);
    await expect(notes.locator('[aria-current]')).toContainText(BRIDGING.steps[step - 1].title);
  }
  await press(notes, 'b');
  await expect(page.locator('.blackout')).toBeVisible();

  await page.close();
  const reopening = notes.waitForEvent('popup');
  await button(notes, 'Open the board').click();
  const board = await reopening;
  await expect(notes.getByRole('alert')).toHaveCount(0);
  await button(notes, 'Skip this step').click();
  await expect(place(board)).toHaveText('Step 3 of 5');
});

test('the board changes language in mid-lesson, and English notes still drive it', async ({
  page,
}) => {
  const { phrases } = JSON.parse(readFileSync('dist/es/lesson/board.json', 'utf8'));
  const sum = page.locator('.equation');
  await start(page);
  const notes = await openNotes(page);
  await notes.getByRole('button', { name: 'Fill the ten' }).click();
  await expect(place(page)).toHaveText('Step 3 of 5');
  await press(page, 'PageDown');
  await expect(sum).toHaveText('9 + 3 = ?');

  await button(page, 'More').click();
  await page.getByRole('link', { name: 'Español' }).click();
  const question = 'How many will move? How many will stay?';
  await expect(headline(page)).toHaveText(phrases[question]);
  await expect(page).toHaveURL('/es/lesson/?plan=bridging');
  await expect(sum).toHaveText('9 + 3 = ?');
  await expect(page.locator('.lesson-hint, dialog[open]')).toHaveCount(0);
  await expect(notes.locator('dd [lang=es]')).toHaveText(phrases[question]);
  await expect(notes.locator('.preview h2')).toHaveText(question);
  await expectAccessible(notes);

  await button(notes, 'Skip this step').click();
  await expect(headline(page)).toHaveText(phrases['Move them yourself']);
  await button(notes, 'English').click();
  await expect(headline(page)).toHaveText('Move them yourself');
  await expect(button(notes, 'English')).toHaveAttribute('aria-pressed', 'true');
  await press(notes, 'PageDown');
  await expect(headline(page)).toHaveText('Now start from 8');
});

test('a blocked pop-up says what to do', async ({ page }) => {
  await page.addInitScript(() => (window.open = () => null));
  await start(page);
  await button(page, 'Notes').click();
  await expect(page.getByRole('alert').filter({ hasText: 'Allow pop-ups' })).toBeVisible();
});

test('the class’s totals are entered inside the lesson, and its chart follows', async ({
  page,
}) => {
  await start(page, 'ages-11-13');
  await (await tool(page, 'Go to a step')).selectOption({ index: 2 });
  await button(page, 'Enter results').first().click();
  await button(page, 'Paste or open a file').click();
  await page.getByLabel('Type or paste here').fill('Owls,1,2,3,4,5,6,5,4,3,2,2');
  await button(page, 'Add these results').click();
  await page.keyboard.press('Escape');
  await expect(page.locator('.stage')).toContainText('37 throws');
  await expect(place(page)).toHaveText(/^Step 3/);
});

test('the single file plays a lesson with its notes, and says that tablets cannot reach it', async ({
  page,
}) => {
  await page.goto(pathToFileURL('dist/round-the-clock.html').href);
  await page.getByRole('link', { name: /^Lessons/ }).click();
  await page.getByRole('link', { name: 'Is the 12 ever due?' }).click();
  await (await tool(page, 'Go to a step')).selectOption({ index: 4 });
  await press(page, 'PageDown', 3);
  await expect(page.locator('.stage canvas')).toBeVisible();

  await page.goto(`${pathToFileURL('dist/round-the-clock.html').href}?page=/lesson/&plan=bridging`);
  const notes = await openNotes(page);
  await press(notes, 'PageDown');
  await expect(place(page)).toHaveText('Step 1 of 5');
  await button(notes, 'Send to tablets').click();
  await expect(page.locator('.stage')).toContainText(/file/);
});

test('a plan leads with its button and reads on a phone, and an unknown one lists the rest', async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  await open(page, BRIDGING.path);
  await expect(page.getByRole('link', { name: 'Start lesson' })).toBeInViewport();
  await expectNoSidewaysScroll(page);
  await open(page, '/lesson/?plan=<b>juggling');
  await expect(page.getByRole('alert')).toHaveText('There is no lesson called “<b>juggling”.');
  await expect(page.locator('.plan-list > ul > li')).toHaveCount(PLANS.length);
});
