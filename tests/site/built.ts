import { readdirSync, readFileSync } from 'node:fs';
import { parseHTML } from 'linkedom';

const parsed = new Map();

/** Test files in one worker share these, so none may change a document. */
function parsedOnce(file) {
  if (!parsed.has(file)) parsed.set(file, parseHTML(readFileSync(file, 'utf8')).document);
  return parsed.get(file);
}

/** Every page of a build but the single files, with the address it is served at. */
export function builtPages(folder = 'dist') {
  return readdirSync(folder, { recursive: true })
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => file.endsWith('.html') && !file.endsWith('round-the-clock.html'))
    .sort()
    .map((file) => ({
      path: `/${file.replace(/index\.html$/, '')}`,
      get document() {
        return parsedOnce(`${folder}/${file}`);
      },
    }));
}

/** The addresses that a page links to or loads. */
export function addressesIn(document) {
  const names = ['href', 'src', 'component-url', 'renderer-url'];
  const found = [...document.querySelectorAll(names.map((name) => `[${name}]`).join())];
  return [
    ...new Set(found.flatMap((each) => names.flatMap((name) => each.getAttribute(name) ?? []))),
  ];
}
