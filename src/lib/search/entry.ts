import type { Vocabulary } from './vocabulary';

/** Below the site's root. It holds Pagefind's files, and the contents. */
export const indexFolder = (language: string): string =>
  language === 'en' ? 'pagefind/' : `${language}/pagefind/`;
export const CONTENTS_FILE = 'contents.json';

/** A page's opening, or one of its sections. */
export interface Entry {
  /** From the site's root, with any anchor, and without the language. */
  readonly url: string;
  readonly title: string;
  /** Left out when the entry is the page itself. */
  readonly page?: string;
  readonly text: string;
  /** Other ways of asking what it answers. They are searched, and never shown. */
  readonly asked?: readonly string[];
}

/** What is in an index. */
export interface Contents {
  /** By Pagefind's id. */
  readonly entries: Readonly<Record<string, Entry>>;
  /** Terms from all through the index: at least one from each of its files. */
  readonly samples: readonly string[];
  /** For any language but English. */
  readonly vocabulary?: Vocabulary;
}
