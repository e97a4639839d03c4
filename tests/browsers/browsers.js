// Finds the browsers of the walk, and says how to start each.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { FLOOR } from '../../floor/browsers.js';

const CONDA = resolve(process.env.OLD_FIREFOX_HOME ?? 'node_modules/.cache/old-firefox');

const onPath = (...commands) =>
  process.env.PATH.split(delimiter)
    .flatMap((folder) => commands.map((command) => join(folder, command)))
    .find(existsSync);

function need(path, advice) {
  if (path && existsSync(path)) return path;
  throw new Error(advice);
}

/** conda-forge has both the old Firefox and the driver that every Firefox needs. */
function fromConda(path) {
  const create = [
    'create',
    '-yq',
    '-p',
    CONDA,
    '-c',
    'conda-forge',
    `firefox=${FLOOR.firefox}`,
    'geckodriver',
  ];
  if (!existsSync(CONDA)) spawnSync('micromamba', create, { stdio: 'inherit' });
  return need(join(CONDA, path), `Install micromamba, or run: conda ${create.join(' ')}`);
}

const firefox = (binary) => ({
  command: (port) => [onPath('geckodriver') ?? fromConda('bin/geckodriver'), '--port', port],
  capabilities: { 'moz:firefoxOptions': { binary, args: ['-headless'] } },
  canPrint: true,
});

export const BROWSERS = {
  'old-firefox': () => firefox(fromConda('bin/FirefoxApp/firefox')),
  firefox: () =>
    firefox(
      need(
        process.env.FIREFOX_PATH ?? onPath('firefox', 'firefox-esr'),
        'Install Firefox (on Debian: firefox-esr), or set FIREFOX_PATH.',
      ),
    ),
  webkit() {
    const advice = 'Install WebKit’s driver and Xvfb (on Debian: webkit2gtk-driver xvfb).';
    const [xvfb, driver] = ['xvfb-run', 'WebKitWebDriver'].map((each) =>
      need(onPath(each), advice),
    );
    return {
      command: (port) => [xvfb, '-a', '-s', '-screen 0 1400x1100x24', driver, `--port=${port}`],
      capabilities: {},
    };
  },
};
