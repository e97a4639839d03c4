import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { PDFDocument } from 'pdf-lib';
import { until } from './webdriver.js';

/** Runs in the page: the first thing on show that matches a selector and has these words. */
function find(selector, words) {
  const scope = [...document.querySelectorAll('dialog[open]')].pop() ?? document;
  return [...scope.querySelectorAll(selector)].find(
    (each) =>
      each.getClientRects().length > 0 &&
      !each.matches(':disabled, [aria-disabled=true]') &&
      [each.getAttribute('aria-label'), each.textContent].some((text) =>
        new RegExp(words).test(text?.trim() ?? ''),
      ),
  );
}

/** Runs in the page: true once its islands have started, from when it also collects errors. */
function hasStarted() {
  if (!window.faults) {
    window.faults = [];
    addEventListener('error', ({ message }) => window.faults.push(message));
    addEventListener('unhandledrejection', ({ reason }) => window.faults.push(String(reason)));
  }
  return !document.querySelector('astro-island[ssr][client=load]');
}

/** Runs in the page. Firefox never starts a transition inside a closed fold, so that is ignored. */
async function isStill() {
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  return !document
    .getAnimations()
    .some(
      ({ playState, effect }) =>
        playState === 'running' &&
        effect.getComputedTiming().endTime < Infinity &&
        !effect.target.closest('details:not([open])'),
    );
}

/** A press any sooner than this on what has just appeared under the pointer is ignored. */
const BETWEEN_TAPS_MS = 600;

/** What the walk can do in a browser. Pictures and PDFs go into `folder`. */
export function createVisitor({ send }, origin, folder) {
  mkdirSync(folder, { recursive: true });
  const run = (work, ...args) =>
    send('/execute/sync', { script: `return (${work})(...arguments)`, args });
  const see = async (selector, words = '') =>
    Object.values(await until(() => run(find, selector, words), `${selector} “${words}”`))[0];
  const started = () => until(() => run(hasStarted), 'the islands to start');

  return {
    run,
    see,
    async open(address) {
      await send('/url', { url: new URL(address, origin).href });
      await started();
    },
    async reload() {
      await send('/refresh', {});
      await started();
    },
    async press(words, selector = 'button, a, summary, label, [role=gridcell]') {
      await pause(BETWEEN_TAPS_MS);
      await until(
        async () => (await send(`/element/${await see(selector, words)}/click`, {}), true),
        `a press on “${words}”`,
      );
    },
    type: async (selector, text) => send(`/element/${await see(selector)}/value`, { text }),
    async resize(width, height) {
      await send('/window/rect', { width, height });
      const frame = await run(() => outerHeight - innerHeight);
      await send('/window/rect', { width, height: height + frame });
    },
    /** Takes a picture, and fails if the page has thrown an error or is wider than its window. */
    async look(name) {
      await until(() => run(isStill), 'the motion to end');
      writeFileSync(`${folder}/${name}.png`, await send('/screenshot'), 'base64');
      const state = await run(() => ({
        faults: window.faults ?? [],
        spill: document.documentElement.scrollWidth - document.documentElement.clientWidth,
      }));
      assert.deepEqual(state, { faults: [], spill: 0 });
    },
    /** Prints on A4, and returns the number of pages. */
    async print(name) {
      const pdf = await send('/print', { page: { width: 21, height: 29.7 } });
      writeFileSync(`${folder}/${name}.pdf`, pdf, 'base64');
      return (await PDFDocument.load(pdf)).getPageCount();
    },
  };
}
