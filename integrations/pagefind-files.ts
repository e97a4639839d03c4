import { gunzipSync } from 'node:zlib';
import { close, createIndex, type IndexFile } from 'pagefind';
import { ENGLISH } from '../src/lib/search/english.ts';
import { CONTENTS_FILE, type Contents, type Entry } from '../src/lib/search/entry.ts';
import { languageFrom, type Vocabulary } from '../src/lib/search/vocabulary.ts';
import { createReader } from '../src/lib/search/words.ts';

/** For a title or a way of asking, where the text has 1. */
const HEADING_WEIGHT = 3;

/** Pagefind starts a new index file after about 20,000 terms and entries, so each gets several. */
const TERMS_PER_SAMPLE = 2500;

/** Not its ready-made interfaces, its fragments, or its WebAssembly for an unknown language. */
const NEEDED =
  /^(pagefind(-worker)?\.js|pagefind-entry\.json|wasm\.(?!unknown).*|.*\.pf_(meta|index))$/;

/** Only the fragments say which id Pagefind gave to which address. They are JSON after a signature. */
function idsIn(files: readonly IndexFile[]): Map<string, string> {
  const group = files.find(({ path }) => path.endsWith('.pf_fragment'))!;
  const json = String(gunzipSync(group.content)).replace(/^pagefind_dcd/, '');
  const fragments: Record<string, { url: string }> = JSON.parse(json);
  return new Map(Object.entries(fragments).map(([id, { url }]) => [url, id]));
}

/** Has Pagefind index one language's entries, and returns the files that a browser needs. */
export async function pagefindFiles(
  entries: readonly Entry[],
  code: string,
  vocabulary?: Vocabulary,
): Promise<IndexFile[]> {
  const language = vocabulary ? languageFrom(code, vocabulary) : ENGLISH;
  const { termsIn, termsAndPairsIn } = createReader(language);
  const records = entries.map(({ url, title, page = '', text, asked = [] }) => ({
    url,
    heading: [title, ...asked].flatMap(termsAndPairsIn),
    body: [page, text].flatMap(termsIn),
  }));
  const { index, errors } = await createIndex({ maxFragments: 1 });
  if (!index) throw new Error(`Pagefind did not start: ${errors}`);
  for (const { url, heading, body } of records) {
    const content = `<html lang="${code}"><body>
      <p data-pagefind-weight="${HEADING_WEIGHT}">${heading.join(' ')}</p>
      <p>${body.join(' ')}</p></body></html>`;
    errors.push(...(await index.addHTMLFile({ url, content })).errors);
  }
  const { files, errors: lateErrors } = await index.getFiles();
  await close();
  if (errors.push(...lateErrors) > 0) throw new Error(`Pagefind failed: ${errors}`);

  const ids = idsIn(files);
  const lost = entries.find(({ url }) => !ids.has(url));
  if (lost) throw new Error(`Pagefind's fragments give no id for ${lost.url}.`);
  const terms = records
    .flatMap(({ heading, body }) => [...heading, ...body])
    .sort()
    .reverse();
  const contents: Contents = {
    entries: Object.fromEntries(entries.map((entry) => [ids.get(entry.url), entry])),
    samples: terms.filter((_, at) => at % TERMS_PER_SAMPLE === 0),
    vocabulary,
  };
  return [
    ...files.filter(({ path }) => NEEDED.test(path)),
    { path: CONTENTS_FILE, content: Buffer.from(JSON.stringify(contents)) },
  ];
}
