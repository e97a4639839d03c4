import { PDFDocument } from 'pdf-lib';
import { sheets } from '../../src/content/pages/sheets';
import { englishIn } from '../english';
import { expect, expectAccessible, expectNoSidewaysScroll, open, started, test } from './fixtures';
import { drawn, misfits, press, smallestText } from './projector';
import { button } from './table';

async function switchTo(page, name, code) {
  await page.getByRole('link', { name }).click();
  await expect(page.locator('html')).toHaveAttribute('lang', code);
  await started(page);
}

/** The number sentences on the page that do not run from left to right. */
const backwardSums = (page) =>
  page.evaluate(() => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const found = [];
    for (let node; (node = texts.nextNode());) {
      if (node.parentElement.closest('.visually-hidden')) continue;
      for (const { 0: sum, index } of node.data.matchAll(/[\d?]\s[+−=×]\s[\d?]/g)) {
        const [first, last] = [index, index + sum.length - 1].map((at) => {
          const range = new Range();
          range.setStart(node, at);
          range.setEnd(node, at + 1);
          return range.getBoundingClientRect();
        });
        if (first.top === last.top && first.left > last.left) found.push(node.data);
      }
    }
    return found;
  });

test('the switch keeps the page, its settings and the game in progress', async ({ page }) => {
  await open(page, '/play/?players=2&computers=0&throws=12,34#ways-to-play');
  await button(page, 'Roll two dice').click();
  await expect(page.getByRole('img', { name: 'Player 1: needs 2' })).toBeVisible();
  const address = new URL(page.url());

  await page.locator('#languages summary').click();
  await expectAccessible(page, 'header');
  await switchTo(page, 'Español', 'es');
  await expect(page).toHaveURL(`/es/play/${address.search}${address.hash}`);
  await expect(page.getByRole('img', { name: 'Jugador 1: busca el 2' })).toBeVisible();
  await expect(button(page, 'Tirar dos dados')).toBeVisible();
  await expect(page.locator('main > .unchecked')).toContainText('modelo');
});

test('a switch from a dialog leaves Back working, in the new language', async ({ page }) => {
  await open(page, '/rules/');
  await open(page, '/practise/?facts=8.5');
  await button(page, 'Language').click();
  await switchTo(page, 'Español', 'es');
  await button(page, 'Idioma').click();
  await page.goBack();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page).toHaveURL('/es/practise/?facts=8.5');
});

test.describe('offline', () => {
  test.use({ expectedError: /ERR_INTERNET_DISCONNECTED/ });

  test('a language that is out of reach is refused, and the page stays', async ({ page }) => {
    await open(page, '/play/');
    await page.context().setOffline(true);
    await page.locator('#languages summary').click();
    await page.getByRole('link', { name: 'Polski' }).click();
    await expect(page.getByRole('alert')).toContainText('needs the internet');
    await expect(page).toHaveURL('/play/');
  });
});

test.describe('a browser set to Spanish', () => {
  test.use({ locale: 'es-MX' });

  test('is offered it once, and an English page leads back to it', async ({ page }) => {
    const offer = page.getByRole('link', { name: 'Seguir en español' });
    await open(page, '/explore/?need=7');
    await expect(page).toHaveURL('/explore/?need=7');
    await expectAccessible(page, 'header');
    await switchTo(page, 'Seguir en español', 'es');

    await page.locator('main a[href="/what-if/"]').click();
    await expect(offer).toHaveAttribute('href', '/es/explore/?need=7');
    await page.getByRole('link', { name: 'Rules' }).first().click();
    await expect(page).toHaveURL('/es/rules/');

    await open(page, '/rules/');
    await expect(offer).toHaveCount(0);
  });
});

for (const code of ['fr', 'pl', 'ar']) {
  test(`the stage keeps its size rules in ${code}`, async ({ page }) => {
    await page.setViewportSize({ width: 1280, height: 720 });
    for (const [query, presses] of [
      ['teams=6&throws=66', 3],
      ['activity=ways', 6],
      ['activity=add&sums=missing&picture=parts', 1],
      ['activity=add&facts=8.5&picture=frames', 4],
      ['game=centennial&throws=124', 11],
    ]) {
      await open(page, `/${code}/classroom/?${query}`);
      await press(page, 'PageDown', presses);
      await drawn(page);
      expect.soft(await misfits(page), query).toEqual([]);
      expect.soft(await smallestText(page), query).toBeGreaterThanOrEqual(28);
      expect.soft(englishIn(await page.locator('.stage').innerText()), query).toEqual([]);
      expect.soft(await backwardSums(page), query).toEqual([]);
    }
  });
}

test('Arabic pages fit a phone, with their sums left to right', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  for (const path of ['', 'rules/', 'odds/', 'explore/', 'play/young/', 'practise/', 'print/']) {
    await open(page, `/ar/${path}`);
    await expectNoSidewaysScroll(page);
    expect.soft(await backwardSums(page), path).toEqual([]);
  }
});

for (const code of ['es', 'fr', 'pl', 'pt', 'ar']) {
  test(`every sheet fits its page in ${code}`, async ({ page }) => {
    // The index draws every sheet at its full size, and then scales it down.
    await open(page, `/${code}/print/`);
    const spills = await page.locator('.sheet-body').evaluateAll((bodies) =>
      bodies.map((body) => ({
        sheet: body.closest('li').querySelector(':scope > a').href,
        by: Math.max(body.scrollHeight - body.clientHeight, body.scrollWidth - body.clientWidth),
      })),
    );
    expect(spills.length).toBeGreaterThanOrEqual(Object.keys(sheets).length);
    expect.soft(spills.filter(({ by }) => by > 2)).toEqual([]);

    await open(page, `/${code}/print/answers/?level=3&seed=4294967295`);
    await page.emulateMedia({ media: 'print' });
    expect(await backwardSums(page)).toEqual([]);
    expect((await PDFDocument.load(await page.pdf({ format: 'Letter' }))).getPageCount()).toBe(1);
  });
}
