// Runs `npm ci` unless node_modules already matches the lockfile.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

/** @type {(path: string) => any} */
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

/** @type {(folder: string, version: string) => boolean} */
const isInstalled = (folder, version) =>
  existsSync(`${folder}/package.json`) && readJson(`${folder}/package.json`).version === version;

/** @type {Record<string, { version: string, optional?: boolean, devOptional?: boolean }>} */
const locked = readJson('package-lock.json').packages;

const complete = Object.entries(locked).every(
  ([folder, { version, optional }]) => !folder || optional || isInstalled(folder, version),
);

if (!complete) {
  console.log('Installing dependencies…');
  // npm hands its own flags down to scripts, as in `npm install --global` of a git address.
  const flags = '--global=false --prefix=. --dry-run=false --include=dev --ignore-scripts';
  const { status } = spawnSync(`npm ci ${flags} --no-audit --no-fund`, {
    shell: true,
    stdio: 'inherit',
  });
  process.exit(status ?? 1);
}
