// Adds a phrasebook for each plan whose link has grown long. Run it after adding or rewriting a plan.
import { readFileSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';

const FILE = 'src/lib/own-lessons/phrasebooks.json';
/** Lists the books, so that a test notices the loss of one. */
const SAMPLE = 'tests/fixtures/storage/own-lesson-link-format-1.json';
/** Characters. It leaves a teacher most of the 2,000 for her changes. */
const LONG = 600;

const { outputFiles } = await build({
  stdin: {
    contents: `export { PLANS } from './src/content/plans';
      export * from '@lib/own-lessons';
      export { checksum } from '@lib/practice';`,
    resolveDir: '.',
  },
  bundle: true,
  format: 'esm',
  write: false,
  define: { 'import.meta.env': '{"SSR":true,"BASE_URL":"/"}' },
});
const { PLANS, checksum, copyOf, packLesson, textToPack } = await import(
  `data:text/javascript;base64,${Buffer.from(outputFiles[0]?.text ?? '').toString('base64')}`
);

const books = JSON.parse(readFileSync(FILE, 'utf8'));
for (const lesson of PLANS.map(copyOf)) {
  if (packLesson(lesson, books).length <= LONG) continue;
  books[checksum(textToPack(lesson))] = textToPack(lesson);
  console.log(`Added a phrasebook for “${lesson.title}”.`);
}
const sample = JSON.parse(readFileSync(SAMPLE, 'utf8'));
sample.phrasebooks = [...new Set([...sample.phrasebooks, ...Object.keys(books)])];
writeFileSync(FILE, `${JSON.stringify(books, null, 2)}\n`);
writeFileSync(SAMPLE, `${JSON.stringify(sample, null, 2)}\n`);
