// Times the simulator in Chromium, beside a plain loop and pure-rand, and then the live odds.
import { cpus, loadavg } from 'node:os';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { build } from 'esbuild';
import { launchOptions } from './browser.js';

const GAMES = 200_000;
const ROUNDS = 7;

/** @typedef {{ race: string, name: string, mean: number, milliseconds: number }} Timing */

/**
 * Runs in the page. The contenders take turns, so a busy spell slows them all.
 * @param {{ code: string, games: number, rounds: number }} job
 * @returns {Promise<Timing[]>}
 */
async function timeRounds({ code, games, rounds }) {
  const worker = new Worker(URL.createObjectURL(new Blob([code], { type: 'text/javascript' })));
  const timings = [];
  for (let round = 0; round <= rounds; round++) {
    worker.postMessage({ games, seed: round });
    const { data } = await new Promise((resolve, reject) => {
      worker.onmessage = resolve;
      worker.onerror = ({ message }) => reject(new Error(message));
    });
    // Round 0 only warms up the compiler.
    if (round > 0) timings.push(...data);
  }
  return timings;
}

/**
 * Runs in the page. Each timing is a new worker's first call, as when a player opens the odds.
 * @param {{ code: string, turn: string, rounds: number }} job
 * @returns {Promise<string>}
 */
async function timeOdds({ code, turn, rounds }) {
  const times = [];
  for (let round = 0; round < rounds; round++) {
    const worker = new Worker(URL.createObjectURL(new Blob([code], { type: 'text/javascript' })));
    worker.postMessage({ turn });
    times.push(await new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data))));
    worker.terminate();
  }
  times.sort((a, b) => a - b);
  return `median ${times[rounds >> 1].toFixed(1)} ms, slowest ${times.at(-1).toFixed(1)} ms`;
}

/**
 * @param {Timing[]} timings
 * @returns {Record<string, object>}
 */
function tabulate(timings) {
  const rows = [...new Set(timings.map(({ name }) => name))].map((name) => {
    const own = timings.filter((timing) => timing.name === name);
    const times = own.map(({ milliseconds }) => Math.round(milliseconds)).sort((a, b) => a - b);
    const mean = own.reduce((total, timing) => total + timing.mean, 0) / own.length;
    return { race: own[0]?.race, name, times, mean, median: times[times.length >> 1] ?? NaN };
  });
  /** @param {string | undefined} race */
  const plain = (race) => rows.find((row) => row.race === race)?.median ?? NaN;
  return Object.fromEntries(
    rows.map(({ race, name, times, mean, median }) => [
      name,
      {
        'median ms': median,
        'fastest ms': times[0],
        'slowest ms': times.at(-1),
        'times the plain loop': Number((plain(race) / median).toFixed(1)),
        'mean throws': Number(mean.toFixed(2)),
      },
    ]),
  );
}

const { outputFiles } = await build({
  entryPoints: [fileURLToPath(new URL('bench-contenders.js', import.meta.url))],
  bundle: true,
  minify: true,
  write: false,
});
const code = outputFiles.map(({ text }) => text).join('');
const browser = await chromium.launch(launchOptions());
try {
  const page = await browser.newPage();
  console.log(`${GAMES.toLocaleString('en-GB')} whole games, ${ROUNDS} rounds`);
  console.table(tabulate(await page.evaluate(timeRounds, { code, games: GAMES, rounds: ROUNDS })));
  for (const turn of ['single', 'rollOn', 'three']) {
    const times = await page.evaluate(timeOdds, { code, turn, rounds: ROUNDS });
    console.log(`Odds for six players of Centennial, turn ${turn}: ${times}`);
  }
  const machine = `${cpus().length} × ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}`;
  console.log(`Chromium ${browser.version()}, ${machine}`);
} finally {
  await browser.close();
}
