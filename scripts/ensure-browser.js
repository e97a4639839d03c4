// Makes sure that the browser tests have a browser, so that they are never skipped.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findBrowser } from './browser.js';

/** @type {(message: string) => never} */
function fail(message) {
  console.error(message);
  process.exit(1);
}

if (process.env.CHROME_PATH && !findBrowser()) {
  fail(`CHROME_PATH is "${process.env.CHROME_PATH}", but no such file exists. Mend or unset it.`);
}

const canUseApt = process.getuid?.() === 0 && existsSync('/etc/debian_version');
const installers = [
  ...(canUseApt ? ['apt-get update -qq && apt-get install -y -qq chromium-headless-shell'] : []),
  'npx playwright install --no-shell chromium',
];

for (const command of installers) {
  if (findBrowser()) break;
  console.log(`No browser found. Running: ${command}`);
  spawnSync(command, {
    shell: true,
    stdio: 'inherit',
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}

if (!findBrowser()) {
  fail(
    'The browser tests need Chrome, Edge or Chromium, and none could be installed.\n' +
      'Install one (on Debian: sudo apt-get install chromium), or set CHROME_PATH to its\n' +
      'executable, then run npm test again.',
  );
}
