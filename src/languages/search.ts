// For the build, which puts each language's words in its own index.
import type { LanguageCode } from '@lib/language';
import type { SearchWords } from '@lib/search';
import { ar } from './ar/search';
import { es } from './es/search';
import { fr } from './fr/search';
import { pl } from './pl/search';
import { pt } from './pt/search';

export const SEARCH_WORDS: Record<Exclude<LanguageCode, 'en'>, SearchWords> = {
  es,
  fr,
  pl,
  pt,
  ar,
};
