import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

// The shell is quickest: a whole browser draws its own toolbar again for every test.
const COMMANDS = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'microsoft-edge',
];

const MAC_APPS = ['Google Chrome', 'Microsoft Edge', 'Chromium'].map(
  (name) => `/Applications/${name}.app/Contents/MacOS/${name}`,
);

const WINDOWS_APPS = ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].flatMap((variable) =>
  ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'].map((app) =>
    join(process.env[variable] ?? '/', app),
  ),
);

/** @returns {string | undefined} the path of a Chromium-based browser on this machine */
export function findBrowser() {
  const { CHROME_PATH, PATH = '' } = process.env;
  if (CHROME_PATH) return existsSync(CHROME_PATH) ? CHROME_PATH : undefined;
  const onPath = COMMANDS.flatMap((command) =>
    PATH.split(delimiter).map((folder) => join(folder, command)),
  );
  return [...onPath, ...MAC_APPS, ...WINDOWS_APPS, chromium.executablePath()].find(existsSync);
}

/** @returns {import('@playwright/test').LaunchOptions} */
export function launchOptions() {
  return {
    executablePath: findBrowser(),
    args: ['--disable-background-networking', '--disable-component-update', '--disable-quic'],
  };
}
