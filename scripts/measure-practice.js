// Times the opening of practice and of the class's map, on the first day and after a school year.
import { build } from 'esbuild';

const SAMPLES = 7;

/** Runs in the page: stores a set a day for each of 40 pupils. */
const FILL = `
  import { ALL_FACTS } from '@lib/addition';
  import { device } from '@lib/platform';
  import { addSets, registerOf, setId, withAnswer } from '@lib/practice';
  import { createClass } from '@lib/practice-records';
  globalThis.fill = (days) => {
    const sets = Array.from({ length: days * 40 }, (_, at) => {
      const second = Math.floor(Date.now() / 1000) - (days - Math.floor(at / 40)) * 86400 + (at % 40);
      const pupil = String((at % 40) + 1);
      let set = { id: setId(second, 'test', at + 1), game: false, pupil, first: pupil, answers: '', moves: 0 };
      for (let sum = at; sum < at + 12; sum++) {
        set = withAnswer(set, { fact: ALL_FACTS[(sum * 7) % 121], seconds: sum % 9 ? 3 : undefined });
      }
      return set;
    });
    createClass(device, registerOf('TEST', 40));
    addSets(device, 'TEST', sets);
    return Object.entries(localStorage).flat().join('').length;
  };`;

/**
 * @param {import('@playwright/test').Browser} browser
 * @param {string} origin
 * @param {(name: string, times: number[]) => void} report
 */
export async function timePractice(browser, origin, report) {
  const { outputFiles } = await build({
    stdin: { contents: FILL, resolveDir: '.' },
    tsconfig: 'tsconfig.json',
    define: { 'import.meta.env': '{}' },
    bundle: true,
    write: false,
  });
  for (const days of [1, 195]) {
    const page = await browser.newPage({ serviceWorkers: 'block' });
    await page.goto(`${origin}/tips/`);
    const stored = await page.evaluate(`${outputFiles[0]?.text};fill(${days})`);
    console.log(`40 pupils, day ${days}: ${stored} characters stored`);
    for (const [address, ready] of /** @type {const} */ ([
      ['/practise/?pupil=7', '.tumbling'],
      ['/teach/class/', '.pupil-maps'],
    ])) {
      const times = [];
      while (times.length < SAMPLES) {
        await page.goto(origin + address, { waitUntil: 'commit' });
        const shown = await page.waitForFunction(
          (selector) => document.querySelector(selector) && performance.now(),
          ready,
        );
        times.push(Number(await shown.jsonValue()));
      }
      report(`Opening ${address} on day ${days}`, times);
    }
    await page.close();
  }
}
