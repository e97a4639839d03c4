import type { LanguageCode } from '@lib/language';
import ar from '../../languages/ar/board';
import es from '../../languages/es/board';
import fr from '../../languages/fr/board';
import pl from '../../languages/pl/board';
import pt from '../../languages/pt/board';
import type { BoardPhrases } from './phrases';

/** Listed by name, so that a language without them is a type error. Only the build reads this. */
export const BOARDS: Record<Exclude<LanguageCode, 'en'>, BoardPhrases> = { es, fr, pl, pt, ar };
