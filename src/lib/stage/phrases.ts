import { currentDirection, currentLanguage, type LanguageCode } from '@lib/language';

/** The site's own words for the board, from the English. */
export type Phrases = Readonly<Record<string, string>>;

const learnt: Partial<Record<LanguageCode, Map<string, string>>> = {};

/** Takes the phrases of the page's language. */
export function learnPhrases(phrases: Phrases): void {
  learnt[currentLanguage()] = new Map(Object.entries(phrases));
}

/**
 * Words from a plan or a link, as the board shows them: ours in the page's language, and a teacher's
 * as she typed them. It is for drawing only, so that states are the same in every language.
 */
export function onBoard<Text extends string | undefined>(text: Text): Text | string {
  if (!text) return text;
  const ours = learnt[currentLanguage()]?.get(text);
  if (ours) return ours;
  // Isolated, or her English question would have its question mark at the wrong end.
  return currentDirection() === 'rtl' && /\p{L}/u.test(text) ? `\u2068${text}\u2069` : text;
}
