import { expect, expectAccessible, open, reach, test } from './fixtures';
import { headline, misfits, press, tool } from './projector';

test.use({ viewport: { width: 1280, height: 720 } });

test('/teach/ offers the next lesson for this device', async ({ page }) => {
  const next = page.locator('.next-lesson');
  const look = async () => {
    await open(page, '/teach/');
    await reach(page, next);
  };
  await look();
  await next.getByRole('link', { name: 'Start lesson' }).click();
  await expect(headline(page)).toHaveText('See it without counting');
  await press(page, 'PageDown');
  await page.waitForFunction(() => Object.keys(localStorage).join().includes('lessons-taught'));

  await look();
  await next.getByRole('link', { name: 'Carry on' }).click();
  await expect(page.getByText('Step 1 of 5')).toBeVisible();
  while ((await headline(page).textContent()) !== 'End of the lesson')
    await press(page, 'PageDown');
  await look();
  await expect(next).toContainText('Parts and the whole');
  await expect(page.getByRole('link', { name: /taught/ })).toHaveText(/See it without counting/);
});

test('a story opens from the classroom’s menu, and a reload keeps its place', async ({ page }) => {
  await open(page, '/classroom/?facts=8.5');
  await (await tool(page, 'Activity')).selectOption('Number stories');
  await expect(headline(page)).toHaveText('Ready?');
  await (await tool(page, 'Ask for')).selectOption('The first part');
  await page.locator('.stage').click();
  await press(page, 'PageDown', 6);
  await page.reload();
  await expect(page.locator('.equation')).toHaveText('? + 5 = 13');
  await expectAccessible(page);
  await press(page, 'PageDown');
  await expect(headline(page)).toHaveText('At first there were 8 ducks.');
});

test('a quick look turns its card back over', async ({ page }) => {
  await page.clock.install();
  await open(page, '/classroom/?activity=glance&facts=3.2');
  await expect(headline(page)).toHaveText('Ready?');
  await press(page, 'PageDown', 2);
  await expect(headline(page)).toHaveText('How many did you see?');
  await expect(page.getByRole('img', { name: 'A card, face down' })).toBeVisible();
  await press(page, 'PageDown');
  await expect(page.locator('.stage .counter')).toHaveCount(5);
});

for (const activity of ['story', 'families', 'glance&show=frames'])
  test(`the largest numbers fit in ${activity}`, async ({ page }) => {
    await open(page, `/classroom/?activity=${activity}&facts=10.9`);
    await expect(headline(page)).toHaveText('Ready?');
    for (let presses = 0; presses < 8; presses++) {
      await press(page, 'PageDown');
      expect(await misfits(page)).toEqual([]);
    }
  });
