// Names the translations whose English has changed since they were last brought up to date.
//
//   node scripts/translations.js       lists them, each with the command that shows the change
//   node scripts/translations.js es    records that Spanish now matches the English
import { writeFileSync } from 'node:fs';
import { englishSources, recordOf, staleTranslations } from './translated-from.js';

const codes = process.argv.slice(2);
const hashes = Object.fromEntries(englishSources().map(({ file, hash }) => [file, hash]));
for (const code of codes) writeFileSync(recordOf(code), `${JSON.stringify(hashes, null, 2)}\n`);

const stale = staleTranslations();
console.log(stale.join('\n') || 'Every translation is up to date.');
if (codes.length === 0 && stale.length > 0) process.exitCode = 1;
