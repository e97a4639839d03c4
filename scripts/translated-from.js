// Each language records which version of every English file it was translated from.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';

const ENGLISH = [
  /^src\/(?!languages|lib\/search\/).*\/words\.ts$/,
  /^src\/content\/pages\/(?!index|routes|figures)/,
  /^src\/content\/(plans\/phrases\.ts|family-sheet\/en\.json)$/,
];

/** @type {(code: string) => string} */
export const recordOf = (code) => `src/languages/${code}/translated-from.json`;

/**
 * The hash is Git's own for the file, so that Git can show what has changed since.
 * @returns {{ file: string, hash: string }[]}
 */
export function englishSources() {
  return readdirSync('src', { recursive: true, encoding: 'utf8' })
    .map((name) => `src/${name.replaceAll('\\', '/')}`)
    .filter((file) => ENGLISH.some((pattern) => pattern.test(file)))
    .sort()
    .map((file) => {
      const content = readFileSync(file);
      const hash = createHash('sha1').update(`blob ${content.length}\0`).update(content);
      return { file, hash: hash.digest('hex').slice(0, 12) };
    });
}

/**
 * @param {string} code
 * @returns {Record<string, string>}
 */
const readRecord = (code) =>
  existsSync(recordOf(code)) ? JSON.parse(readFileSync(recordOf(code), 'utf8')) : {};

/**
 * A line for each English file that has moved on, naming the languages that are behind it.
 * @returns {string[]}
 */
export function staleTranslations(sources = englishSources()) {
  const records = readdirSync('src/languages', { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => ({ code: name, from: readRecord(name) }));
  return sources.flatMap(({ file, hash }) => {
    const behind = records.filter(({ from }) => from[file] !== hash);
    return [...new Set(behind.map(({ from }) => from[file]))].map((old) => {
      const codes = behind.filter(({ from }) => from[file] === old).map(({ code }) => code);
      return `${file} is stale in ${codes.join(', ')}. ${old ? `See: git diff ${old} ${file}` : 'It is new.'}`;
    });
  });
}
