import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { publish } from '../../integrations/address';
import { addressesIn, builtPages } from './built';

test('in a folder of a domain, every address is under that folder', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'clock-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  await publish(folder, { base: '/maths/clock/', origin: 'https://school.example' });
  const read = (file) => readFileSync(join(folder, file), 'utf8');

  const strays = builtPages(folder)
    .flatMap(({ document }) => addressesIn(document))
    .filter((address) => /^\/(?!maths\/clock\/)/.test(address));
  expect(strays).toEqual([]);
  const home = 'https://school.example/maths/clock';
  expect(read('rules/index.html')).toContain(`rel="canonical" href="${home}/rules/"`);
  expect(read('sitemap-0.xml')).toContain(`${home}/rules/`);
  expect(read('robots.txt')).toContain(`${home}/sitemap-index.xml`);
});

test('with no domain there is no sitemap', () => {
  expect(['dist/sitemap-index.xml', 'dist/robots.txt'].filter(existsSync)).toEqual([]);
});
