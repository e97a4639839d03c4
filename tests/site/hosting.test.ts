import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, extname, join } from 'node:path';
import semver from 'semver';
import { expect, onTestFinished, test } from 'vitest';
import { writeOfflineCache } from '../../integrations/offline-cache';

const read = (file) => readFileSync(file, 'utf8');

test('with no domain there is no sitemap', () => {
  expect(['dist/sitemap-index.xml', 'dist/robots.txt'].filter(existsSync)).toEqual([]);
});

test('GitHub Pages is told not to run Jekyll, which would drop _astro', () => {
  expect(existsSync('dist/.nojekyll')).toBe(true);
});

test('IIS is told of every type of file that it may not know, and never twice', () => {
  const known = ['', '.config', '.css', '.html', '.js', '.png', '.svg', '.txt', '.xml'];
  const declared = [
    ...read('dist/web.config').matchAll(/<remove (fileExtension="(.+?)") \/>\s*<mimeMap \1/g),
  ].map(([, , type]) => type);
  const types = new Set(readdirSync('dist', { recursive: true }).map((file) => extname(file)));
  expect([...types].filter((type) => ![...known, ...declared].includes(type))).toEqual([]);
});

test('the offline list takes the site’s files, and none that are for the host', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'clock-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const ours = [
    'rules.v2/index.html',
    'pagefind/wasm.en.pagefind',
    'pagefind/pagefind.en_1.pf_meta',
    'pagefind/index/en_1.pf_index',
    'pagefind/filter/en_1.pf_filter',
  ];
  const theirs = [
    '.nojekyll',
    '.htaccess',
    '.well-known/security.txt',
    '.well-known/acme-challenge/token',
    'CNAME',
    '_headers',
    'web.config',
    'google1234.html',
  ];
  for (const file of [...ours, ...theirs]) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), ours.includes(file) ? '<span id="page-end">' : 'theirs');
  }

  await writeOfflineCache(folder);
  const worker = read(join(folder, 'sw.js'));
  const listed = (file) => worker.includes(file.replace('index.html', ''));
  expect([...ours, ...theirs].filter(listed)).toEqual(ours);
  expect(read(join(folder, 'google1234.html'))).toBe('theirs');
});

test('every locked package runs on each Node that `engines` names', () => {
  const { engines } = JSON.parse(read('package.json'));
  const narrower = Object.entries(JSON.parse(read('package-lock.json')).packages).filter(
    ([, each]) => each.engines?.node && !semver.subset(engines.node, each.engines.node),
  );
  expect(narrower.map(([name, each]) => `${name}: ${each.engines.node}`)).toEqual([]);
});
