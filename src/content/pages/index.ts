// The words of the translated pages, whose structure and pictures are in src/pages/[...language].
// They are drawn at build time, and never sent as script. A language has the same files in its `pages`.
//
// A list of strings is paragraphs, or points where they start with "- ". Those may hold **bold**,
// [links](/rules/) and throws to draw, as [5,2].
import { currentLanguage, type LanguageCode } from '@lib/language';
import ar from '../../languages/ar/pages';
import es from '../../languages/es/pages';
import fr from '../../languages/fr/pages';
import pl from '../../languages/pl/pages';
import pt from '../../languages/pt/pages';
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

const WORDS: Record<LanguageCode, Pages> = { en: ENGLISH, es, fr, pl, pt, ar };

/** In the language of the page that is being built. */
export function pageWords(): Pages {
  return WORDS[currentLanguage()];
}
