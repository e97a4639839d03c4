import { vi } from 'vitest';
import { CONTENTS_FILE, createSearch } from '@lib/search';

/** Runs Pagefind's own script in Node, over the files that `read` gives by their paths. */
export async function searchOver(read, code = 'en') {
  // The script keeps the first stemmer that it loads, so each language needs a copy that differs.
  const script = Buffer.from(`${read('pagefind.js')}\n// ${code}`).toString('base64');
  const { createInstance } = await import(`data:text/javascript;base64,${script}`);
  const contents = JSON.parse(String(read(CONTENTS_FILE)));
  // It is put back at once, which also shows that a loaded search fetches nothing more.
  const fetching = vi
    .spyOn(globalThis, 'fetch')
    .mockImplementation(async (address) => new Response(read(address.slice(1).split('?')[0])));
  try {
    return await createSearch(createInstance({ basePath: '/' }), contents, code);
  } finally {
    fetching.mockRestore();
  }
}
