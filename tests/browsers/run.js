// Takes the walk in each browser that is named, or in all of them.
import { once } from 'node:events';
import { createSiteServer } from '../../bin/server.js';
import { BROWSERS } from './browsers.js';
import { createVisitor } from './visitor.js';
import { WALK } from './walk.js';
import { startBrowser } from './webdriver.js';

const PICTURES = 'walk-results';
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BROWSERS);

function fail(what, error) {
  console.error(`  ✘ ${what}: ${error.message} ${error.cause?.message ?? ''}`);
  process.exitCode = 1;
}

async function walkIn(name) {
  if (!(name in BROWSERS)) throw new Error(`Choose from ${Object.keys(BROWSERS).join(', ')}.`);
  const setUp = BROWSERS[name]();
  const browser = await startBrowser(setUp);
  console.log(`${name} ${browser.version}`);
  const server = createSiteServer('dist').listen(0, '127.0.0.1');
  await once(server, 'listening');
  const stopServer = () => server.close().closeAllConnections();
  const visitor = createVisitor(
    browser,
    `http://127.0.0.1:${server.address().port}`,
    `${PICTURES}/${name}`,
  );

  for (const [step, take] of Object.entries(WALK)) {
    try {
      await visitor.resize(1024, 768);
      await take(visitor, { canPrint: setUp.canPrint, stopServer });
      console.log(`  ✓ ${step}`);
    } catch (error) {
      fail(step, error);
      await visitor.look(`failed ${step}`).catch(() => {});
    }
  }
  stopServer();
  await browser.stop();
}

// Leaving by `exit` lets the drivers be stopped.
process.on('SIGINT', () => process.exit(130));
for (const name of names) await walkIn(name).catch((error) => fail(name, error));
console.log(
  `The screenshots are in ${PICTURES}/. Look at them: a passing walk can still look wrong.`,
);
process.exit();
