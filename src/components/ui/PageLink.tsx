import type { AnchorHTMLAttributes, JSX } from 'preact';
import { currentLanguage, isTranslated } from '@lib/language';
import { href } from '@lib/platform';
import { uiWords as words } from './words';

const leavesLanguage = (path: string): boolean =>
  currentLanguage() !== 'en' && !isTranslated(path) && !import.meta.env.SINGLE_FILE;

/** Follows the words of a link, and says so if it leads from a translated page to an English one. */
export function InEnglish({ path }: { path: string }): JSX.Element | null {
  return leavesLanguage(path) ? (
    <small class="in-english">
      {' '}
      <span>{words.language.inEnglish}</span>
    </small>
  ) : null;
}

/** The same, for a control whose label is plain text. */
export function labelOfLink(label: string, path: string): string {
  return leavesLanguage(path) ? `${label} ${words.language.inEnglish}` : label;
}

interface Props extends AnchorHTMLAttributes<HTMLAnchorElement> {
  path: string;
  search?: string;
}

/** A link to a page of the site that may not be translated. */
export function PageLink({ path, search, children, ...link }: Props): JSX.Element {
  return (
    <a {...link} href={href(path, search)} hreflang={leavesLanguage(path) ? 'en' : undefined}>
      {children}
      <InEnglish path={path} />
    </a>
  );
}
