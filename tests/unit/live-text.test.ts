import fc from 'fast-check';
import { parseHTML } from 'linkedom';
import { Fragment, h, render } from 'preact';
import { useState } from 'preact/hooks';
import { act } from 'preact/test-utils';
import { afterAll, expect, test, vi } from 'vitest';
import '@components/ui/live-text';
import { translate, TRANSLATORS } from '../translators';

const { document } = parseHTML('<html><body></body></html>');
vi.stubGlobal('document', document);
afterAll(() => vi.unstubAllGlobals());

function drawn(content) {
  const root = document.createElement('main');
  const draw = (next) => render(h('div', null, next), root);
  draw(content);
  return { root, draw };
}

const { children } = fc.letrec((tie) => ({
  children: fc.array(tie('child'), { maxLength: 4 }),
  child: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom('you', ' need ', 1, 2, '', null),
    fc.tuple(fc.constantFrom('p', 'strong', Fragment), tie('children')),
  ),
}));
const build = (list) =>
  list.map((each) => (Array.isArray(each) ? h(each[0], null, ...build(each[1])) : each));
const untranslated = (root) => root.innerHTML.replace(/<\/?font>/g, '').toLowerCase();

test.each(TRANSLATORS)('under %s’s translator, any run of drawings stays true', (browser) => {
  const staysTrue = (drawings) => {
    const { root, draw } = drawn(null);
    for (const drawing of drawings) {
      draw(build(drawing));
      expect(untranslated(root)).toBe(drawn(build(drawing)).root.innerHTML);
      translate([browser, root]);
    }
  };
  fc.assert(fc.property(fc.array(children, { minLength: 2 }), staysTrue), { seed: 1 });
});

test.each(TRANSLATORS)('under %s’s, only a changed sentence loses its translation', (browser) => {
  const status = (need) => [h('h2', null, 'your turn'), h('p', null, 'you need ', need)];
  const { root, draw } = drawn(status(1));
  translate([browser, root]);
  draw(status(2));
  expect(root.textContent).toBe('YOUR TURNyou need 2');
});

test('a sentence whose words have moved in and out of its parts is put back whole', () => {
  let setNeed;
  function Need() {
    const [need, set] = useState(1);
    setNeed = set;
    return need;
  }
  const { root } = drawn(h('p', null, h('b', null, 'you'), ' need ', h('span', null, h(Need))));
  const [sentence, who, number] = root.querySelectorAll('p, b, span');
  who.textContent = 'TE FALTA 1';
  sentence.replaceChildren(number.cloneNode(true), who);
  act(() => setNeed(2));
  expect(sentence.innerHTML).toBe('<b>you</b> need <span>2</span>');
});

test('names are left alone, and so is markup that Preact did not draw', () => {
  const given = () => h('span', { dangerouslySetInnerHTML: { __html: '<i>hi</i>' } });
  const greeting = (end) => [given(), h('bdi', null, 'Rose'), h('p', { dir: 'auto' }, 'Hope'), end];
  const { root, draw } = drawn(greeting('.'));
  translate(['Chrome', root]);
  draw(greeting('!'));
  expect(root.textContent).toBe('HIRoseHope!');
});
