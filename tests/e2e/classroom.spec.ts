import { readFileSync } from 'node:fs';
import { expect, expectAccessible, open, started, tapQuickly, test } from './fixtures';
import { clickSlowly, drawn, headline, press, stageText, tool } from './projector';
import { button, expectClock, tapIn } from './table';

test.use({ viewport: { width: 1280, height: 720 } });

test('a whole race by PageDown alone, with a reload part-way, and all the way back', async ({
  page,
}) => {
  await open(page, '/classroom/?rounds=2');
  const steps = [await stageText(page)];
  for (let step = 1; step <= 17; step++) {
    await press(page, 'PageDown');
    await drawn(page);
    steps.push(await stageText(page));
    expect(steps[step]).not.toBe(steps[step - 1]);
    if (step === 10) {
      await page.reload();
      await started(page);
      await expect.poll(() => stageText(page)).toBe(steps[step]);
    }
  }
  await expect(headline(page)).toHaveText(/win!$/);
  await expectAccessible(page);
  await press(page, 'PageUp', 20);
  expect(await stageText(page)).toBe(steps[0]);
  await press(page, 'PageDown', 14);
  expect(await stageText(page)).toBe(steps[14]);
});

test('a clicker finishes a race, starts another and continues an old one, but never by accident', async ({
  page,
}) => {
  const choices = page.getByRole('dialog', { name: 'What next?' });
  await open(page, '/classroom/?throws=13,14,25');
  await clickSlowly(page, 'fffffffff.bbbbf', 300);
  await expect(headline(page)).toHaveText('How many altogether?');
  await clickSlowly(page, '.bbb');
  await expect(button(choices, 'Finish now')).toBeFocused();
  await expectAccessible(page, 'dialog[open]');
  await clickSlowly(page, 'f');
  await clickSlowly(page, 'ffff', 300);
  await expect(headline(page)).toHaveText('A draw: everyone shares the win!');
  await clickSlowly(page, 'fbbfff');
  await expect(headline(page)).toHaveText(/altogether$/);
  await expectClock(page, 'Foxes: needs 1');

  await open(page, '/classroom/?teams=3');
  await clickSlowly(page, ['ArrowLeft', 'ArrowLeft', 'ArrowRight']);
  await expect(headline(page)).toHaveText(/altogether$/);
  await expect(page.locator('.teams li')).toHaveCount(2);
});

test('nothing is revealed before the teacher asks', async ({ page }) => {
  await open(page, '/classroom/?throws=16');
  await press(page, 'Space');
  for (const picture of ['Pips', 'Ten frames', 'Matching rows', 'Number line', 'Part-whole']) {
    await page.getByLabel('Picture', { exact: true }).selectOption(picture);
    await expect(page.getByRole('img', { name: picture })).toBeVisible();
    expect(await page.locator('.sum-stage').ariaSnapshot()).not.toMatch(/\b7\b/);
  }
  await expectAccessible(page);
  await (await tool(page, 'Tally')).click();
  await expect(page.getByText('0 throws')).toBeVisible();
  await press(page, 'ArrowRight', 2);
  await expect(page.locator('.stage-equation')).toHaveText('1 + 6 = 7');
  await press(page, 'Enter');
  await expect(headline(page)).toHaveText('Is it our number?');
  await expectClock(page, 'Foxes: needs 1');
  await press(page, 'ArrowDown');
  await expect(headline(page)).toHaveText('Yes! Cross off 1');
  await expectClock(page, 'Foxes: needs 2');
});

test('one press is one step: held keys, double taps and a blank screen', async ({ page }) => {
  await open(page, '/classroom/?throws=65');
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down('PageDown');
  await page.keyboard.up('PageDown');
  await expect(headline(page)).toHaveText('How many altogether?');
  await tapQuickly(button(page, 'Show the total'));
  await expect(headline(page)).toHaveText('11 altogether');
  await press(page, 'b');
  await page.reload();
  await started(page);
  await expect(headline(page)).toBeHidden();
  await press(page, '.');
  await press(page, '?');
  await page.getByLabel('Use the letter keys').uncheck();
  await press(page, 'Escape');
  await page.reload();
  await started(page);
  await press(page, 'b');
  await expect(headline(page)).toBeVisible();
});

test('settings: typing is left alone, and a new race can be taken back', async ({ page }) => {
  await open(page, '/classroom/?throws=15&pace=quick');
  await press(page, 'PageDown', 2);
  await (await tool(page, 'Settings')).click();
  await page.getByLabel('Name of team 1').pressSequentially('Big <b>. Fish');
  await expectAccessible(page, 'dialog[open]');
  await press(page, 'PageDown');
  await press(page, 'Enter');
  await expect(headline(page)).toHaveText('Yes! Cross off 1');
  await expectClock(page, 'Big <b>. Fish: needs 2');
  await (await tool(page, 'Settings')).click();
  await page.getByRole('group', { name: 'Teams' }).getByLabel('3').check();
  await page.getByLabel('Name of team 3').fill('Newts');
  await button(page, 'Close').click();
  await expect(page.locator('.teams li')).toHaveCount(2);
  await page.reload();
  await started(page);
  await (await tool(page, 'Settings')).click();
  await expect(page.getByLabel('Name of team 3')).toHaveValue('Newts');
  await button(page, 'Start new race').click();
  await expect(page).toHaveURL(/teams=3/);
  expect(page.url()).not.toContain('Fish');
  await page.reload();
  await started(page);
  await expect(page.locator('.teams li')).toHaveCount(3);
  await expect(page.getByRole('list', { name: 'Unfinished races' })).toContainText(
    'Big <b>. Fish and Owls · round 1 of 10 · today',
  );
  await button(page, 'Continue').click();
  await expectClock(page, 'Big <b>. Fish: needs 2');
  await (await tool(page, 'Finish now')).click();
  await expect(headline(page)).toHaveText('Big <b>. Fish win!');
  await press(page, 'ArrowLeft');
  await expect(headline(page)).toHaveText('Yes! Cross off 1');
});

test('real dice take two taps, and are remembered when stepping back', async ({ page }) => {
  await open(page, '/classroom/?dice=real');
  await press(page, 'PageDown');
  await button(page, 'Blue die: 2').click();
  await press(page, 'PageUp');
  await expect(page.getByRole('dialog')).toBeHidden();
  await press(page, 'PageDown');
  await tapIn(page, '46');
  await press(page, 'PageUp');
  await press(page, 'PageDown', 2);
  await expect(page.locator('.stage-equation')).toHaveText('4 + 6 = 10');
  await (await tool(page, 'Swap the addends')).click();
  await expect(page.locator('.stage-equation')).toHaveText('6 + 4 = 10');
});

test('a press straight after a dialog is dismissed is not lost', async ({ page }) => {
  await open(page, '/classroom/?dice=real');
  // A busy browser delivers key presses ahead of the event that says a dialog has closed.
  await page.evaluate(() => addEventListener('close', (event) => event.stopPropagation(), true));
  const dialog = page.getByRole('dialog', { name: 'Choose dice' });
  const ways = [() => press(page, 'PageUp'), () => press(page, 'Escape'), () => page.goBack()];
  await press(page, 'PageDown');
  await expect(dialog).toBeVisible();
  for (const dismiss of ways) {
    await dismiss();
    await expect(dialog).toBeHidden();
    await press(page, 'PageDown');
    await expect(dialog).toBeVisible();
  }
});

test('add the dice: flash, counting pips, and a missing addend', async ({ page }) => {
  await open(page, '/classroom/?activity=add&flash=1&throws=32');
  await press(page, 'PageDown');
  await expect(page.getByRole('group', { name: 'Dice: hidden and hidden' })).toBeVisible();
  await expect(page.locator('.stage-equation')).toBeEmpty();
  await button(page, 'Flash again').click();
  await expect(page.getByRole('group', { name: 'Dice: 3 and 2' })).toBeVisible();
  await press(page, 'PageDown');
  for (const die of ['Blue', 'Amber', 'Amber', 'Amber'])
    await page.getByRole('button', { name: `${die} die shows` }).click();
  await expect(page.locator('.pip-numbers text')).toHaveCount(3);

  await open(page, '/classroom/?activity=add&sums=missing&throws=45&picture=frames');
  await press(page, 'PageDown');
  await expect(page.locator('.stage-equation')).toHaveText('4 + ? = 9');
  expect(await stageText(page)).not.toMatch(/\b5\b/);
  await expect(page.locator('.sum-picture .counter')).toHaveCount(4);
});

test('a missing number is set by its total, and counting goes on from a covered die', async ({
  page,
}) => {
  await open(page, '/classroom/?activity=add&family=bridging&ask=missing&dice=real');
  await press(page, 'PageDown');
  await button(page, 'Blue die: 8').click();
  await expectAccessible(page, 'dialog[open]');
  await expect(page.getByRole('dialog').getByRole('button', { name: 'Amber die' })).toHaveCount(0);
  await button(page, '13').click();
  await expect(page.locator('.stage-equation')).toHaveText('8 + ? = 13');

  await open(page, '/classroom/?activity=add&facts=5.8&look=cover&picture=pips');
  await press(page, 'PageDown', 2);
  await expect(button(page, 'Amber die, covered')).toBeVisible();
  await tapQuickly(button(page, 'Count the next pip'), 5, 250);
  await expect(page.locator('.pip-numbers text')).toHaveText(['9', '10', '11', '12', '13']);
});

test('find all the ways, by tapping or a step at a time', async ({ page }) => {
  await open(page, '/classroom/?activity=ways&total=11');
  await page.getByRole('gridcell', { name: '6 and 6' }).click();
  await expect(page.getByText('6 + 6 = 12. Look for a smaller total.')).toBeVisible();
  await page.getByRole('gridcell', { name: '6 and 5' }).click();
  await expect(page.getByRole('status')).toHaveText('1 left to find');
  await press(page, 'ArrowRight');
  await expect(page.getByRole('listitem')).toHaveText(['6 + 5 = 11', '5 + 6 = 11']);
  await expectAccessible(page);
});

test('reading aloud is off until asked for, and uses only an on-device voice', async ({ page }) => {
  await page.addInitScript(() => {
    window.spoken = [];
    window.SpeechSynthesisUtterance = function (text) {
      this.text = text;
    };
    speechSynthesis.getVoices = () => [
      { name: 'cloud', lang: 'en-GB', localService: false },
      { name: 'french', lang: 'fr-FR', localService: true },
      { name: 'local', lang: 'en-US', localService: true },
    ];
    speechSynthesis.speak = ({ text, voice }) => window.spoken.push(`${voice.name}: ${text}`);
  });
  await open(page, '/classroom/?throws=65');
  await press(page, 'PageDown');
  await drawn(page);
  await (await tool(page, 'Settings')).click();
  await page.getByLabel('Read aloud').check();
  await button(page, 'Done').click();
  await press(page, 'PageDown');
  expect(await page.evaluate(() => window.spoken)).toEqual([
    'local: 11 altogether. Double 5, and 1 more.',
  ]);
});

test('a fresh visit offers a format 1 lesson, but does not inherit it', async ({ page }) => {
  const saved = JSON.parse(readFileSync('tests/fixtures/storage/lesson-format-1.json', 'utf8'));
  await page.goto('/tips/');
  await page.evaluate(
    (lesson) => localStorage.setItem('round-the-clock:lesson:sample', JSON.stringify(lesson)),
    saved,
  );
  await open(page, '/classroom/');
  await expect(headline(page)).toHaveText('Foxes to throw');
  await button(page, 'Continue').click();
  await expect(page.locator('.stage-equation')).toHaveText('6 + 5 = 11');
  await expectClock(page, 'Bees: needs 2');
  await (await tool(page, 'Activity')).selectOption('Find all the ways');
  await expect(page.getByRole('status')).toHaveText('3 left to find');
  await (await tool(page, 'Activity')).selectOption('Add the dice');
  await expect(page.locator('.stage-equation')).toHaveText('4 + 4 = ?');
});

test('a sum is marked to come back to, by touch or clicker, and stays marked', async ({ page }) => {
  const note = page.getByText('One to come back to');
  await open(page, '/classroom/?activity=add&facts=8.5,2.2');
  await press(page, 'PageDown');
  await button(page, 'Come back to this').click();
  await expect(note).toBeVisible();
  await open(page, '/classroom/?activity=add&facts=2.2,8.5');
  await press(page, 'PageDown');
  await expect(note).toBeHidden();
  await press(page, 'PageDown', 2);
  await expect(note).toBeVisible();
  await clickSlowly(page, '.bbf');
  await expect(note).toBeHidden();
});

test('two tabs on one lesson stay in step', async ({ page, context }) => {
  await open(page, '/classroom/?throws=65');
  await press(page, 'PageDown');
  const other = await context.newPage();
  await open(other, '/classroom/');
  await button(other, 'Continue').click();
  await press(other, 'PageDown');
  await expect(headline(page)).toHaveText('11 altogether');
});

test('a device that can neither fill the screen nor keep it on says what to do', async ({
  page,
}) => {
  await page.addInitScript(() => {
    delete Navigator.prototype.wakeLock;
    for (const name of ['fullscreenEnabled', 'webkitFullscreenEnabled'])
      Object.defineProperty(document, name, { value: false });
  });
  const advice = page.getByText('Lengthen Auto-Lock');
  await open(page, '/classroom/');
  await expect(advice).toBeVisible();
  await press(page, 'PageDown');
  await expect(advice).toBeHidden();
  await button(page, 'More').click();
  await expect(advice).toBeVisible();
  await expect(button(page, 'Full screen')).toHaveCount(0);
  await expectAccessible(page, 'dialog[open]');
});
