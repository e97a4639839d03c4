import { readdirSync, readFileSync } from 'node:fs';
import { parseHTML } from 'linkedom';

/** Every page of a build but the single files, with the address it is served at. */
export function builtPages(folder = 'dist') {
  return readdirSync(folder, { recursive: true })
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => file.endsWith('.html') && !file.endsWith('round-the-clock.html'))
    .sort()
    .map((file) => ({
      path: `/${file.replace(/index\.html$/, '')}`,
      document: parseHTML(readFileSync(`${folder}/${file}`, 'utf8')).document,
    }));
}

/** The addresses that a page links to or loads. */
export function addressesIn(document) {
  return ['href', 'src', 'component-url', 'renderer-url'].flatMap((name) =>
    [...document.querySelectorAll(`[${name}]`)].map((element) => element.getAttribute(name)),
  );
}
