import { parseHTML } from 'linkedom';
import { h, render } from 'preact';
import { act } from 'preact/test-utils';
import { afterEach, expect, test, vi } from 'vitest';
import { ShowMore, useShortList } from '@components/ui/ShowMore';

afterEach(() => vi.unstubAllGlobals());

function List({ length, growth, fewer }) {
  const list = useShortList(3, growth);
  const button = h(ShowMore, { list, left: length - list.limit, fewer }, ' more');
  return h('p', null, Math.min(length, list.limit), button);
}

test.each([
  ['a short list has no button', { length: 3, fewer: ' fewer' }, ['3', '3']],
  ['one press shows all', { length: 20 }, ['3 more', '20']],
  ['a growing list shows more each time', { length: 20, growth: 3 }, ['3 more', '9 more', '20']],
  ['it can be made short again', { length: 4, fewer: ' fewer' }, ['3 more', '4 fewer', '3 more']],
])('%s', (_, props, afterEachPress) => {
  const { document } = parseHTML('<html><body></body></html>');
  vi.stubGlobal('document', document);
  render(h(List, props), document.body);
  for (const shown of afterEachPress) {
    expect(document.body.textContent).toBe(shown);
    act(() => document.querySelector('button')?.click());
  }
});
