// Redraws the icons, the social card and the README's picture from the built site.
import { readFileSync } from 'node:fs';
import { withSiteInBrowser } from './site-in-browser.js';

await withSiteInBrowser(async (browser, origin) => {
  const page = await browser.newPage({ bypassCSP: true, viewport: { width: 1280, height: 760 } });

  await page.goto(`${origin}/?pace=quick&throws=15,66,25,14,36,33,46,26,44,55,16,23`);
  for (let turn = 0; turn < 6; turn++) {
    await page.getByRole('button', { name: 'Roll two dice' }).click();
  }
  await page.waitForTimeout(4000);
  await page.screenshot({ path: 'docs/home.png' });

  await page.setViewportSize({ width: 1200, height: 630 });
  await page.evaluate(() => {
    /** @type {(selector: string) => string | undefined} */
    const copy = (selector) => document.querySelector(selector)?.outerHTML;
    document.body.innerHTML = `
    <div class="felt" style="display:flex;gap:60px;align-items:center;height:630px;padding:70px">
      <div style="flex:1;--die-size:130px">
        ${copy('.brand .dice')}
        <h1 style="margin:30px 0 10px;font-size:72px">Round the Clock</h1>
        <p style="font-size:36px">The two-dice race from 1 to 12</p>
      </div>
      <div style="width:420px">${copy('.clock')}</div>
    </div>`;
  });
  await page.waitForTimeout(600);
  await page.screenshot({ path: 'public/social-card.png' });

  // The margin keeps the dice inside the circle that some launchers cut icons to.
  await page.setContent(`<body style="margin:0;padding:21vw;background:#fbf7ee">
  ${readFileSync('public/favicon.svg', 'utf8')}`);
  for (const size of [192, 512]) {
    await page.setViewportSize({ width: size, height: size });
    await page.screenshot({ path: `public/icon-${size}.png` });
  }
});
