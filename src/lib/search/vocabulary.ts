import type { Language } from './language';
import { bareWords } from './words';

/**
 * What search needs of a translated language. It is plain data, which travels with the index.
 * Lists are parted by spaces, and spelt as usual.
 */
export interface Vocabulary {
  /** Words that say nothing about the subject. */
  readonly filler: string;
  /** Words that mean something only beside another, as "how" and "who" do. */
  readonly joining: string;
  /** Words that come up in any question about this game. */
  readonly everyday: string;
  /** From zero upwards, with "/" between the forms of one number. */
  readonly numbers: string;
  /** One idea a line. */
  readonly sameIdea: string;
  /** Joined to the front of a word, such as an article. Any number of them are taken off. */
  readonly prefixes?: string;
  /** The longest that fits is taken off. */
  readonly endings: string;
  /** Stand-ins for words that would be other words without their accents. */
  readonly standIns?: Readonly<Record<string, string>>;
}

/** The sections for which each language gives other ways of asking. */
type MainSection =
  | '/rules/'
  | `/rules/#${'kit-and-aim' | 'the-eight-steps' | 'making-1-to-6' | 'making-7-to-12'}`
  | `/rules/#${'one-number-only' | 'on-both-dice' | 'no-banking' | 'cocked-die'}`
  | '/odds/'
  | `/odds/#${'the-wait-for-the-12' | 'where-the-throws-go'}`
  | '/explore/'
  | `/play/${'' | '#ways-to-play' | 'young/'}`
  | '/classroom/'
  | '/lesson/'
  | `/practise/${'' | 'results/'}`
  | `/print/${'' | 'worksheet/' | 'answers/' | 'clock-12/' | 'family/'}`;

/** What `src/languages/<code>/search.ts` holds. */
export interface SearchWords {
  readonly vocabulary: Vocabulary;
  /** Parted by "|" or a new line. They are searched, and never shown. */
  readonly alsoAsked: Readonly<Record<MainSection, string>>;
}

const SHORTEST_ROOT = 3;

export function languageFrom(code: string, vocabulary: Vocabulary): Language {
  const { filler, joining, everyday, numbers, sameIdea, prefixes = '', endings } = vocabulary;
  const standIns = new Map(Object.entries(vocabulary.standIns ?? {}));
  const respell = (text: string): string =>
    text.normalize().replace(/\p{L}+/gu, (word) => standIns.get(word.toLowerCase()) ?? word);
  const listed = (text: string): string[] => bareWords(respell(text));
  const anyOf = (list: string): string => `(?:${bareWords(list).join('|')})`;
  const front = new RegExp(`^${anyOf(prefixes)}+(?=.{${SHORTEST_ROOT}})`);
  const end = new RegExp(`^(.{${SHORTEST_ROOT},}?)${anyOf(endings)}$`);
  const forms = numbers.trim().split(/\s+/).map(listed);

  return {
    code,
    filler: new Set(listed(filler)),
    joining: new Set(listed(joining)),
    everyday: listed(everyday),
    digits: new Map(forms.flatMap((words, number) => words.map((word) => [word, `${number}`]))),
    phrases: [],
    sameIdea: sameIdea.trim().split('\n').map(listed),
    respell,
    rootOf: (word) => word.replace(front, '').replace(end, '$1'),
    searchesRoots: true,
  };
}
