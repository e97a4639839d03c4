import { afterEach, describe, expect, test } from 'vitest';
import { pageWords } from '@content/pages';
import { pageFigures } from '@content/pages/figures';
import { LANGUAGE_CODES, setLanguage, type Translation } from '@lib/language';
import { englishSources, staleTranslations } from '../../scripts/translated-from.js';
import { textWords } from '@lib/text';
import { englishIn } from '../english';
import { englishCatalogues } from './pseudo-language';

const TRANSLATIONS = Object.values(
  import.meta.glob<Translation>('/src/languages/*/index.ts', { eager: true, import: 'default' }),
);
const COUNTS = [0, 1, 2, 5, 12, 22];

/** These take one to three dice, and a written sum. English passes any value through. */
const NOT_COUNTS = ['.add.fitting', '.practice.said.right'];

afterEach(() => setLanguage(undefined));

const leavesOf = (entry, path = '') =>
  typeof entry === 'object' && entry
    ? Object.entries(entry).flatMap(([key, each]) => leavesOf(each, `${path}.${key}`))
    : [[path, entry]];

/** What an entry says with this number for every value. Nothing, if it takes something else. */
function said(entry, count) {
  try {
    const sentence = typeof entry === 'function' ? entry(...Array(5).fill(count)) : entry;
    return [sentence].flat().join('');
  } catch {
    return undefined;
  }
}

test('every language that is listed is written', () => {
  expect(['en', ...TRANSLATIONS.map(({ code }) => code)].sort()).toEqual(
    [...LANGUAGE_CODES].sort(),
  );
});

test('no translation is stale', () => {
  expect(staleTranslations()).toEqual([]);
});

test('a change to an English page names each translation of it', () => {
  const rules = englishSources().find(({ file }) => file === 'src/content/pages/rules.ts')!;
  expect(staleTranslations([{ ...rules, hash: 'changed' }])).toEqual([
    `${rules.file} is stale in ar, es, fr, pl, pt. See: git diff ${rules.hash} ${rules.file}`,
  ]);
});

test.each([
  ['en', '0 minutes, 1 minute, 2 minutes, 5 minutes, 12 minutes, 22 minutes'],
  ['es', '0 minutos, 1 minuto, 2 minutos, 5 minutos, 12 minutos, 22 minutos'],
  ['fr', '0 minute, 1 minute, 2 minutes, 5 minutes, 12 minutes, 22 minutes'],
  ['pl', '0 minut, 1 minuta, 2 minuty, 5 minut, 12 minut, 22 minuty'],
  ['pt', '0 minutos, 1 minuto, 2 minutos, 5 minutos, 12 minutos, 22 minutos'],
  ['ar', '0 دقيقة, دقيقة واحدة, دقيقتان, 5 دقائق, 12 دقيقة, 22 دقيقة'],
])('%s has its plurals at 0, 1, 2, 5, 12 and 22', (code, forms) => {
  setLanguage(TRANSLATIONS.find((each) => each.code === code));
  expect(COUNTS.map(textWords.minutes).join(', ').replaceAll('\u00a0', ' ')).toBe(forms);
});

describe.each(TRANSLATIONS)('in $code', (translation) => {
  test('every sentence is whole at every count, and has no English', () => {
    const english = new Map(leavesOf(englishCatalogues()));
    const cases = leavesOf(translation.catalogues).flatMap(([path, entry]) =>
      (typeof entry === 'function' ? COUNTS : [0])
        .filter(() => !NOT_COUNTS.includes(path))
        .filter((count) => !/undefined|NaN|object/.test(`${said(english.get(path), count)}`))
        .map((count) => ({ path, entry, count })),
    );
    expect(cases.length).toBeGreaterThan(3000);

    setLanguage(translation);
    const faults = cases.flatMap(({ path, entry, count }) => {
      const sentence = `${said(entry, count)}`;
      return englishIn(sentence).length || /[٠-٩]/.test(sentence) ? `${path}: ${sentence}` : [];
    });
    expect([...new Set(faults)]).toEqual([]);
  });

  test('the pages quote the same figures, draw the same throws and have the same links', () => {
    // A count stays a number, so that a noun can agree with it, but becomes one that no page writes.
    const named = Object.fromEntries(
      Object.entries(pageFigures()).map(([key, figure], at) => [
        key,
        typeof figure === 'number' ? 700 + at : `<${key}>`,
      ]),
    );
    const skeleton = () =>
      leavesOf(pageWords())
        .flatMap(([path, entry]) =>
          leavesOf(typeof entry === 'function' ? entry(named) : entry, path),
        )
        .map(([path, text]) => [
          path,
          [...new Set(`${text}`.match(/<\w+>|7\d\d|\[\d,\d\]|\]\(.*?\)|^- /g))].sort(),
        ]);
    const english = Object.fromEntries(skeleton());
    setLanguage(translation);
    expect(Object.fromEntries(skeleton())).toEqual(english);
  });
});
