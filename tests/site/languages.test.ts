import { describe, expect, test } from 'vitest';
import { isTranslated, LANGUAGE_CODES, LANGUAGES, readAddress } from '@lib/language';
import { englishIn } from '../english';
import { builtPages } from './built';

const PAGES = builtPages()
  .filter(({ path }) => path.endsWith('/'))
  .map(({ path: address, document }) => ({ address, document, ...readAddress(address) }));
const ENGLISH = PAGES.filter(({ language, path }) => language === 'en' && isTranslated(path));

const all = (document, selector, attribute) =>
  [...document.querySelectorAll(selector)].map((each) => each.getAttribute(attribute));

/** All that a reader or a screen reader meets, but for what is marked as another language. */
function wordsOf(document) {
  const own = (node) => !node.closest('script, style, body [lang]');
  const elements = [...document.querySelectorAll('title, meta[name=description], body *')];
  return elements
    .filter(own)
    .flatMap((each) => [
      ...[...each.childNodes].filter(({ nodeType }) => nodeType === 3).map(({ data }) => data),
      ...['aria-label', 'title', 'placeholder', 'content'].map((name) => each.getAttribute(name)),
    ])
    .filter(Boolean)
    .join(' | ');
}

test('a page names its other languages, if it has any', () => {
  for (const { address, path, document } of PAGES) {
    const others = LANGUAGE_CODES.slice(1).map((code) => `/${code}${path}`);
    expect(all(document, 'link[rel=alternate]', 'href'), address).toEqual(
      isTranslated(path) ? [path, path, ...others] : [],
    );
  }
});

describe.each(LANGUAGE_CODES.slice(1))('in %s', (code) => {
  const pages = PAGES.filter(({ language }) => language === code);

  test('there are the same pages as in English, with the same anchors', () => {
    const outline = ({ path, document }) => [path, all(document, 'main :is(h2, h3)[id]', 'id')];
    expect(pages.map(outline)).toEqual(ENGLISH.map(outline));
  });

  test('each says its language and direction, and has no English', () => {
    for (const { address, document } of pages) {
      const { locale, direction } = LANGUAGES[code];
      expect([all(document, 'html', 'lang'), all(document, 'html', 'dir')].flat()).toEqual([
        locale.replace(/-u-.*/, ''),
        direction,
      ]);
      expect.soft(englishIn(wordsOf(document)), address).toEqual([]);
    }
  });

  test('a link keeps the language, or says that it leads to English', () => {
    const strays = pages.flatMap(({ address, document }) =>
      [...document.querySelectorAll('a[href^="/"]:not([data-switch], [download])')]
        .filter((link) => !link.getAttribute('href').startsWith(`/${code}/`))
        .filter((link) => !link.querySelector('.in-english'))
        .map((link) => `${address} to ${link.getAttribute('href')}`),
    );
    expect(strays).toEqual([]);
  });
});
