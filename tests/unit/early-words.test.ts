import { expect, test } from 'vitest';
import { setLanguage } from '@lib/language';

const MODULES = import.meta.glob([
  '/src/{lib,activities}/*/index.ts',
  '/src/{activities,components}/**/*.tsx',
]);

// In a built site the words arrive after the code, so such a module would fail there, even in English.
test('no module looks a sentence up as it loads', { timeout: 120_000 }, async () => {
  const early: string[] = [];
  for (const [path, load] of Object.entries(MODULES)) {
    const catalogues = new Proxy({} as Catalogues, {
      get: (_, name: string) => void early.push(`${name}, on loading ${path}`),
    });
    setLanguage({ code: 'en', catalogues });
    await load();
  }
  expect([...new Set(early)]).toEqual([]);
});
