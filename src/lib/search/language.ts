/** All that search knows of a language. Write its words in lower case, without accents. */
export interface Language {
  /** Chooses Pagefind's stemmer. */
  readonly code: string;
  /** Words that say nothing about the subject. */
  readonly filler: ReadonlySet<string>;
  /** Words that mean something only beside another: "how long", "who starts", "no dice". */
  readonly joining: ReadonlySet<string>;
  /** Words that come up in passing in any question about this game, and so count for less. */
  readonly everyday: readonly string[];
  /** Each number word, and its digits. */
  readonly digits: ReadonlyMap<string, string>;
  /** Set phrases, and the words to read them as. Number words are already digits. */
  readonly phrases: readonly (readonly [RegExp, string])[];
  /** Each list is one idea, in the words that people and this site use for it. */
  readonly sameIdea: readonly (readonly string[])[];
  /**
   * A word without its commonest endings, so that the lists need only one form of it. It may be
   * rough: Pagefind does the real stemming, but does not give out its stems.
   */
  rootOf(word: string): string;
  /** Whether every root is searched for too, because without accents the stemmer misses forms. */
  readonly searchesRoots?: boolean;
  /** Text as it should be before it loses its accents. */
  respell?(text: string): string;
  /** For the referee: the needed number and two dice, if plain words state them side by side. */
  statedThrow?(text: string): { need: number; dice: number[] } | undefined;
  /** For the planner: the players and minutes, if words with phrases read state nothing else. */
  statedPlan?(text: string): { players: number; minutes: number } | undefined;
}
