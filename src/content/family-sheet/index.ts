import type { LanguageCode } from '@lib/language';
import type { FamilyWords } from '@lib/print';
import ar from './ar.json';
import en from './en.json';
import es from './es.json';
import fr from './fr.json';
import pl from './pl.json';
import pt from './pt.json';

/** All but English are model-translated. */
export const FAMILY_WORDS: Record<LanguageCode, FamilyWords> = { en, es, fr, pl, pt, ar };
