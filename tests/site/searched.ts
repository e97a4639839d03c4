import { readAddress } from '@lib/language';
import { builtPages } from './built';

const listed = builtPages()
  .filter(({ document }) => document.querySelector('[rel=canonical]'))
  .map(({ path, document }) => ({ ...readAddress(path), title: document.title.split(' · ')[0] }));

/** The pages that a language's search should hold. */
export const listedPages = (code) => listed.filter(({ language }) => language === code);

/** The pages that an index's entries come from. */
export const pagesIn = (entries) =>
  [...new Set(entries.map(({ url }) => url.split('#')[0]))].sort();
