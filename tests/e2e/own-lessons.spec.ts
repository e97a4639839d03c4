import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { PDFDocument } from 'pdf-lib';
import { button, hurry, playSet } from './class';
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  open,
  PHONE,
  started,
  test,
} from './fixtures';
import { headline, misfits, press, tool } from './projector';

test.use({ viewport: { width: 1280, height: 720 } });

const SAMPLE = 'tests/fixtures/storage/own-lesson-file-format-1.json';
const { link: SAMPLE_LINK } = JSON.parse(
  readFileSync('tests/fixtures/storage/own-lesson-link-format-1.json', 'utf8'),
);

const link = (page, name) => page.getByRole('link', { name, exact: true });
const step = (page, number) => page.getByRole('group', { name: `Step ${number}`, exact: true });
const sumsOf = (page, number) => step(page, number).getByLabel('Sums', { exact: true });
const titles = (page) =>
  page.getByLabel('Step title').evaluateAll((all) => all.map(({ value }) => value));

async function copy(page, name = 'bridging') {
  await open(page, `/teach/mine/?copy=${name}`);
  await page.getByLabel('Lesson title').waitFor();
}

/** Presses forward to the end, on screens that all fit. Gives the sums that were asked. */
async function playToEnd(page) {
  const asked = new Set();
  await headline(page).waitFor();
  for (let presses = 0; presses < 300; presses++) {
    const [heading, sum] = await page.evaluate(async () => {
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      return ['.stage h2', '.equation'].map((part) => document.querySelector(part)?.textContent);
    });
    if (sum?.includes('?')) asked.add(sum);
    expect(await misfits(page), heading).toEqual([]);
    if (heading === 'End of the lesson') break;
    await press(page, 'PageDown');
  }
  await expect(headline(page)).toHaveText('End of the lesson');
  return [...asked];
}

test('a lesson is copied, given other sums, shared, and played in a fresh profile', async ({
  page,
  browser,
}) => {
  test.slow();
  await open(page, '/teach/week/bridging/');
  await link(page, 'Copy and edit').click();
  await page.getByLabel('Lesson title').fill('Oak <b>class</b>');
  await sumsOf(page, 3).fill('9+6, 7 + 5, 8 + ? = 15');
  await expect(step(page, 3)).toContainText('Check that they fit the new sums');
  await step(page, 3).getByText('Notes and questions').click();
  await step(page, 3)
    .getByLabel('Notes', { exact: true })
    .fill('See [this](//example.org) <img src=x>');
  await expect(link(page, 'Print the family sheet')).toHaveAttribute('href', /,9\.6,7\.5,8\.7,/);
  await button(page, 'Share').click();
  const field = page.getByRole('dialog').getByLabel('Link', { exact: true });
  await expect(field).toHaveValue(/^.{100,1999}$/);

  const profile = await browser.newContext({ viewport: page.viewportSize() });
  const colleague = await profile.newPage();
  await colleague.goto(await field.inputValue());
  await expect(headline(colleague)).toHaveText('Oak <b>class</b>');
  await link(colleague, 'See the plan').click();
  await expect(colleague.locator('.plan')).toContainText('(//example.org) <img src=x>');
  await expect(colleague.locator('.plan :is(img, .step-notes a)')).toHaveCount(0);
  await expectAccessible(colleague);
  await link(colleague, 'Start lesson').click();
  const asked = await playToEnd(colleague);
  expect(asked.slice(6)).toEqual(['9 + 6 = ?', '7 + 5 = ?', '8 + ? = 15', '8 + 6 = ?']);
  await expect(link(colleague, 'Print the worksheet')).toHaveAttribute('href', /,9\.6,7\.5,8\.7,/);

  await colleague.goto('about:blank');
  await colleague.goto(await field.inputValue());
  await button(colleague, 'Keep a copy').click();
  await link(colleague, 'Edit it').click();
  await expect(sumsOf(colleague, 3)).toHaveValue('9 + 6, 7 + 5, 8 + ? = 15');
  await profile.close();
});

test('a class’s shaky sums become a lesson that plays to its end, with no name in it', async ({
  page,
}) => {
  test.slow();
  await page.addInitScript(hurry);
  await open(page, '/teach/class/');
  await button(page, 'Set up a class').click();
  await page.getByLabel('Pupils’ names').fill('Isla Marsh\nTobias Wren');
  await button(page, 'Save the class').click();
  for (const [index, misses] of [
    ['8 + 5', '6 + 7'],
    ['8 + 5', '9 + 4'],
  ].entries()) {
    await open(page, `/practise/?facts=8.5,9.4,6.7,2.2&pupil=${index + 1}`);
    await page.getByRole('heading', { name: /= \?/ }).waitFor();
    await playSet(page, misses);
  }
  await open(page, '/teach/class/');
  await link(page, 'Make a lesson from these').click();
  await page.getByLabel('Lesson title').waitFor();
  expect(await titles(page)).toEqual([
    'A quick look',
    'Bridging ten',
    'Using doubles',
    'With a partner',
    'Practise',
    'Exit question',
  ]);
  const stored = await page.evaluate(() =>
    Object.entries(localStorage).filter(([key]) => key.includes(':own-lesson:')),
  );
  expect(stored).toHaveLength(1);
  expect(String(stored)).not.toMatch(/Isla|Marsh|Tobias|Wren/);
  await link(page, 'Start lesson').click();
  expect(await playToEnd(page)).toEqual(
    expect.arrayContaining(['8 + 5 = ?', '9 + 4 = ?', '6 + 7 = ?']),
  );
});

test('steps are added, moved and removed by keyboard, and undone after a reload', async ({
  page,
}) => {
  await open(page, '/teach/mine/');
  await button(page, 'New lesson').press('Enter');
  await sumsOf(page, 1).pressSequentially('8+5, 12+3, 7+');
  await expect(step(page, 1).locator('.field-error')).toHaveText(
    '“12 + 3” is left out. The dice go from 0 to 10.',
  );
  await button(page, 'Add a step').press('Enter');
  await expectAccessible(page, 'dialog');
  await page.getByRole('button', { name: /^Team race A?.*throw/ }).press('Enter');
  await expect(step(page, 2).getByLabel('Step title')).toBeFocused();
  await button(page, 'Move step 2 up').press('Enter');
  await expect(button(page, 'Move step 1 up')).toBeFocused();
  await step(page, 2).getByText('Picture and more').press('Enter');
  await step(page, 2).getByRole('radio', { name: 'Number line' }).check();
  await expect(step(page, 2).locator('.preview [aria-label^="Number line"]')).toBeAttached();
  await expectAccessible(page);
  await page.setViewportSize(PHONE);
  await expectNoSidewaysScroll(page);

  await button(page, 'Remove step 2').press('Enter');
  await page.reload();
  await expect.poll(() => titles(page)).toEqual(['Team race']);
  await button(page, 'Undo').click();
  await expect(sumsOf(page, 2)).toHaveValue('8 + 5');
  await page.keyboard.press('Control+y');
  await expect.poll(() => titles(page)).toEqual(['Team race']);
});

test('a second tab follows, and neither undoes the other’s work', async ({ page, context }) => {
  await copy(page);
  const other = await context.newPage();
  await open(other, page.url());
  await other.getByLabel('Lesson title').fill('From the other tab');
  await expect(page.getByLabel('Lesson title')).toHaveValue('From the other tab');
  await sumsOf(page, 1).fill('2+2');
  await expect(sumsOf(other, 1)).toHaveValue('2 + 2');
  await expect(other.getByLabel('Lesson title')).toHaveValue('From the other tab');
});

test('lessons are duplicated, deleted, printed, and brought back from a file or a backup', async ({
  page,
}) => {
  const saved = async (name) =>
    (await Promise.all([page.waitForEvent('download'), button(page, name).click()]))[0].path();
  const rows = page.getByRole('list', { name: 'Your lessons' }).getByRole('listitem');
  const remove = async () => {
    await button(rows.first(), 'Delete').click();
    await button(page, 'Delete it').click();
  };
  await copy(page);
  await copy(page);
  expect((await PDFDocument.load(await page.pdf({ format: 'A4' }))).getPageCount()).toBe(2);
  await button(page, 'Share').click();
  const file = await saved('Save as a file');
  await open(page, '/teach/mine/');
  await button(page, 'Duplicate').click();
  await expect(rows).toHaveText([/^Bridging ten \(2\)/, /^Bridging ten/]);
  await page.getByText('Keep them safe').click();
  await expectAccessible(page);
  const backup = await saved('Save a backup');
  await remove();
  await remove();
  await expect(rows).toHaveCount(0);

  await page.getByLabel('Open a file').setInputFiles(file);
  await button(page, 'Keep a copy').click();
  await expect(page.getByLabel('Lesson title')).toHaveValue('Bridging ten');
  await open(page, '/teach/class/');
  await button(page, 'Add results').click();
  await page.getByLabel('Open a file').setInputFiles(backup);
  await expect(page.getByText('1 lesson of your own: “Bridging ten (2)”.')).toBeVisible();
  await button(page, 'Add these results').click();
  await open(page, '/teach/mine/');
  await expect(rows).toHaveCount(2);
});

test('her lesson has a notes window and resumes, and another link in the same tab opens', async ({
  page,
  context,
}) => {
  await open(page, `/lesson/#plan=${SAMPLE_LINK}`);
  await headline(page).waitFor();
  const opening = page.waitForEvent('popup');
  await (await tool(page, 'Notes')).click();
  const notes = await opening;
  await button(notes, 'Forward').click();
  await expect(notes.getByText('Use the easel')).toBeVisible();
  await press(page, 'PageDown');
  await expect(page.locator('.equation')).toHaveText('8 + 5 = ?');
  const later = await context.newPage();
  await open(later, page.url());
  await expect(later.locator('.equation')).toHaveText('8 + 5 = ?');

  await copy(later, 'doubles');
  await page.goto(await link(later, 'Start lesson').evaluate(({ href }) => href));
  await expect(headline(page)).toHaveText('Doubles and near doubles');
  await expect(notes).toHaveTitle('Notes: Doubles and near doubles');
});

test('a link that is cut off, and a file that is no lesson, are refused with the cause', async ({
  page,
}) => {
  await open(page, `/lesson/#plan=${SAMPLE_LINK.slice(0, 100)}`);
  await expect(page.getByRole('alert')).toContainText('cut off before its end');
  await link(page, 'Your lessons').click();
  await started(page);
  await page.getByLabel('Open a file').setInputFiles('package.json');
  await expect(page.getByRole('alert')).toContainText('It is not a lesson from this site');
});

test('the single file opens, edits and plays a lesson', async ({ page }) => {
  await page.goto(`${pathToFileURL('dist/round-the-clock.html')}?page=/teach/mine/`);
  await page.getByLabel('Open a file').setInputFiles(SAMPLE);
  await button(page, 'Keep a copy').click();
  await page.getByLabel('Lesson title').fill('From a memory stick');
  await link(page, 'Start lesson').click();
  await expect(headline(page)).toHaveText('From a memory stick');
});
