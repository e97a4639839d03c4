/** The index is this one file, at the root of the site: a list of entries. */
export const INDEX_FILE = 'search.json';

/** A page's opening, or one of its sections. */
export interface Entry {
  /** From the site's root, with any anchor. */
  readonly url: string;
  readonly title: string;
  /** Left out when the entry is the page itself. */
  readonly page?: string;
  readonly text: string;
  /** Other ways of asking what it answers. They are searched, and never shown. */
  readonly asked?: readonly string[];
}
