import { expect, test } from 'vitest';
import { builtPages } from './built';

const all = (root, selector) => [...root.querySelectorAll(selector)];

const pages = builtPages();
for (const { document } of pages) {
  for (const hidden of all(document, '.screen-only')) hidden.remove();
}

test.each(pages)('$path prints no heading over nothing, nor an island late', ({ document }) => {
  const bare = all(document, 'main .prose > h2').filter(
    ({ nextElementSibling: next }) => !next || next.tagName === 'H2',
  );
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
  const { document } = pages.find((page) => page.path === path);
  expect(Boolean(document.getElementById(id))).toBe(printed);
});
