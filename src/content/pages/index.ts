// The words of the translated pages, whose structure and pictures are in src/pages/[...language].
// They are drawn at build time, and never sent as script. A translation has a file for each file here
// that holds words, as `const words: Pages['rules'] = …` in src/languages/<code>/pages/, and an
// index.ts there that default-exports them all as `Pages`.
//
// A list of strings is paragraphs, or points where they start with "- ". Those may hold **bold**,
// [links](/rules/) and throws to draw, as [5,2].
import { currentLanguage } from '@lib/language';
import { explore } from './explore';
import { home } from './home';
import { odds } from './odds';
import { play } from './play';
import { printables } from './printables';
import { rules } from './rules';
import { sheets } from './sheets';
import { staged } from './staged';

const ENGLISH = { explore, home, odds, play, printables, rules, sheets, staged };

declare global {
  type Pages = typeof ENGLISH;
}

const TRANSLATIONS = import.meta.glob<Pages>('/src/languages/*/pages/index.ts', {
  eager: true,
  import: 'default',
});

/** In the language of the page that is being built. */
export function pageWords(): Pages {
  return TRANSLATIONS[`/src/languages/${currentLanguage()}/pages/index.ts`] ?? ENGLISH;
}
