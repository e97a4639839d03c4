import { expect, test } from 'vitest';
import { builtPages } from './built';

const isPrinted = (element) => !element.closest('.screen-only');
const all = (root, selector) => [...root.querySelectorAll(selector)].filter(isPrinted);

const pages = builtPages();
const pageAt = (path) => pages.find((page) => page.path === path).document;

// The translated pages have the same structure.
const english = pages.map(({ path }) => path).filter((path) => !/^\/\w\w\//.test(path));

test.each(english)('%s prints no heading over nothing, nor an island late', (path) => {
  const document = pageAt(path);
  const bare = all(document, 'main .prose > h2').filter((heading) => {
    const siblings = [...heading.parentElement.children].filter(isPrinted);
    return (siblings[siblings.indexOf(heading) + 1]?.tagName ?? 'H2') === 'H2';
  });
  expect(bare.map(({ id }) => id)).toEqual([]);
  const late = all(document, 'astro-island[client=visible]');
  expect(late.map((island) => island.getAttribute('component-export'))).toEqual([]);
});

test.each([
  ['/odds/', 'try-any-number', false],
  ['/odds/', 'feel-the-wait', false],
  ['/odds/', 'your-guesses', false],
  ['/odds/', 'how-a-two-player-finish-really-goes', true],
  ['/examples/', 'settle-an-argument', false],
  ['/examples/', 'check-yourself', false],
  ['/variants/', 'try-a-variant', false],
  ['/variants/', 'which-game-fits-our-time', true],
  ['/faq/', 'how-long-does-a-game-last', true],
])('%s#%s is on paper: %s', (path, id, printed) => {
  expect(isPrinted(pageAt(path).getElementById(id))).toBe(printed);
});
