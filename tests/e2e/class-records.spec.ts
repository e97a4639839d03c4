import { readFileSync } from 'node:fs';
import { devices } from '@playwright/test';
import { PDFDocument } from 'pdf-lib';
import { answerGate, button, hurry, passGate, playSet } from './class';
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  open,
  PHONE,
  started,
  test,
} from './fixtures';

const sample = (format) =>
  JSON.parse(readFileSync(`tests/fixtures/storage/practice-term-format-${format}.json`, 'utf8'));

/** Opens the class's page on what the first format stored: Ada, Ben, a blank, Zoë and a blank. */
async function openOak(page, address = '/teach/class/') {
  await page.goto('/tips/');
  await page.evaluate((entries) => Object.assign(localStorage, entries), sample(1).storage);
  await open(page, address);
}

function fillStorage(page) {
  return page.evaluate(() => {
    for (let size = 2 ** 22, at = 0; size >= 1; at++) {
      try {
        localStorage.setItem(`x${at}`, 'x'.repeat(size));
      } catch {
        size = Math.floor(size / 2);
      }
    }
  });
}

const pupil = (page, name) =>
  page.getByRole('listitem').filter({ has: page.getByRole('link', { name }) });

test('a list pasted again is matched by name, and a name typed over is asked about', async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  await openOak(page);
  const before = await pupil(page, 'Zoë (4)').textContent();
  await button(page, 'Pupils and names').click();
  await page.getByLabel('Pupils’ names').fill('Abe\nZoe\nAda');
  await expect(button(page, 'Save the class')).toBeDisabled();
  await page.getByRole('radio', { name: 'A new pupil' }).check();
  await expect(page.getByRole('dialog').getByRole('status').last()).toContainText(
    'Joins: Abe (7).Leaves: Ben (2), Pupil 3 and Pupil 5.',
  );
  await page.getByLabel('Name of pupil 4').fill('Zoë');
  await page.getByLabel('Name of pupil 1').fill('Eve');
  await expect(button(page, 'Save the class')).toBeDisabled();
  await expectAccessible(page, 'dialog[open]');
  await page
    .getByRole('group', { name: 'Who is Eve?' })
    .getByRole('radio', { name: 'A new pupil' })
    .check();
  await button(page, 'Save the class').click();

  await expect(pupil(page, 'Zoë (4)')).toHaveText(before);
  await expect(pupil(page, 'Eve (8)')).toContainText('No practice yet');
  await page.reload();
  await expect(page.getByText('each tablet needs the new register')).toBeVisible();
  await expectNoSidewaysScroll(page);
  await open(page, '/practise/');
  await expect(page.getByRole('button', { name: /^Pupil/ })).toHaveText([
    '4 Zoë',
    '7 Abe',
    '8 Eve',
  ]);
});

test('a gate stands on the link, and on Back, and no prompt appears before a child', async ({
  page,
}) => {
  await page.addInitScript(hurry);
  await page.addInitScript(() => (navigator.storage.persist = () => console.error('asked')));
  await openOak(page);
  await page.getByRole('link', { name: 'Ada (1)' }).click();
  await open(page, '/practise/?class=K7QM-5&pupil=2');
  await playSet(page);
  await button(page, 'For grown-ups').click();
  await button(page, 'For the teacher').click();
  await page.getByLabel(/\d × \d =/).fill('12');
  await button(page, 'Go on').click();
  await expect(page.getByText('Here is another')).toBeVisible();
  await expectAccessible(page, 'dialog[open]');
  // Through the gate's dialog and the map's, to the page before.
  for (const left of [1, 0]) {
    await page.goBack();
    await expect(page.locator('dialog[open]')).toHaveCount(left);
  }
  await page.goBack();
  await expect(page.getByRole('heading', { name: 'For the teacher' })).toBeVisible();
  await expect(page.getByText('Ada')).toHaveCount(0);
  await answerGate(page);
  await expect(page.getByText('Ada (1).')).toBeVisible();
});

test('with storage full, a move says that it failed, and unsaved answers reach the teacher', async ({
  page,
}) => {
  await page.addInitScript(hurry);
  await openOak(page, '/teach/class/?pupil=2');
  await fillStorage(page);
  await button(page, 'Move').first().click();
  await page.getByLabel('goes to').selectOption('Ada (1)');
  await button(page, 'Move it').click();
  await expect(page.getByText('That could not be saved')).toBeVisible();
  await expect(button(page, 'Move')).toHaveCount(2);

  await open(page, '/practise/');
  await button(page, 'Pupil 2 Ben').click();
  await playSet(page);
  await page.reload();
  await started(page);
  await button(page, 'Pupil 2 Ben: change pupil').click();
  await passGate(page);
  await page.reload();
  await expect(page.getByText('Some answers are not saved')).toBeVisible();
  await button(page, 'Hand them over').click();
  await page.getByRole('radio', { name: 'File' }).check();
  await expect(page.getByRole('dialog').getByRole('status')).toContainText(/^14 sets/);
});

test.describe('on an iPad', () => {
  test.use({ userAgent: devices['iPad Mini'].userAgent });

  test('parts are counted in, gathering ends with a backup, and the last can be undone', async ({
    page,
  }) => {
    const [first, second] = sample(2).links.map((link) => link.replace('https://example.org', ''));
    await open(page, second);
    await expect(page.getByText('Missing: part 1.')).toBeVisible();
    await expect(page.getByText('Is your class in a Home Screen app?')).toBeVisible();
    await button(page, 'Add these results').click();
    await expect(page.getByText('A hand-over is not finished.')).toBeVisible();
    await page.goto(first);
    const [backup] = await Promise.all([
      page.waitForEvent('download'),
      button(page, 'Add these results').click(),
    ]);
    expect(backup.suggestedFilename()).toMatch(/^round-the-clock-backup-/);
    await expect(page.getByText('That makes all 2 parts.')).toBeVisible();
    await button(page, 'Undo').click();
    await expect(page.getByText('Missing: part 1.')).toBeVisible();
  });

  test('the file goes to the share sheet', async ({ page }) => {
    await page.addInitScript(() => {
      navigator.canShare = () => true;
      navigator.share = async ({ files }) => (window.shared = await files[0].text());
    });
    await openOak(page);
    await button(page, 'Hand over results').click();
    await page.getByRole('radio', { name: 'File' }).check();
    await button(page, 'Share the file').click();
    await expect.poll(() => page.evaluate(() => window.shared)).toContain('"Zoë"');
  });
});

test('in another site’s frame, whatever keeps records opens in its own tab', async ({ page }) => {
  const addresses = ['/practise/?class=K7QM-28', '/teach/class/', '/experiment/#class-results'];
  for (const address of addresses) {
    await page.route('**/platform', (route) =>
      route.fulfill({
        contentType: 'text/html',
        body: `<link rel="icon" href="/favicon.svg"><iframe width="1024" height="700" src="${address}" sandbox="allow-scripts"></iframe>`,
      }),
    );
    await page.goto('/platform');
    await started(page.frames()[1]);
    const frame = page.frameLocator('iframe');
    const link = frame.getByRole('link', { name: 'Open in its own tab' });
    await expect(link).toHaveAttribute('href', new URL(address, page.url()).href);
    await expect(link).toHaveAttribute('target', '_blank');
    await expect(frame.getByRole('button', { name: /^(Pupil|Add results|Paste)/ })).toHaveCount(0);
  }
});

test('a class of 30 and one pupil each print from page 1, without the teacher’s instructions', async ({
  page,
}) => {
  const pages = async () =>
    (await PDFDocument.load(await page.pdf({ format: 'A4' }))).getPageCount();
  await openOak(page, '/teach/class/?pupil=2');
  expect(await pages()).toBe(1);
  await open(page, '/practise/?class=W4XT-30');
  await open(page, '/teach/class/');
  expect(await pages()).toBeLessThanOrEqual(2);
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByText('A week with shared tablets')).toBeHidden();
});
