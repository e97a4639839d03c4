/** What a page offers to share. */
export interface Sharing {
  /** An address of this site, as `href` gives it. */
  readonly address: string;
  /** What the link holds, or leaves out. */
  readonly note?: string;
  /** False for an address that is not a tool on its own. */
  readonly embeds?: boolean;
}

/** Cheap cameras fail on a code much over 60 squares across, and good ones at about twice that. */
export const LONGEST_IN_A_CODE = 1200;

const escaped = (text: string): string =>
  text.replace(/[&"<>]/g, (sign) => `&#${sign.charCodeAt(0)};`).replaceAll('&#38;', '&amp;');

/** The HTML that puts the tool at this whole address, alone, in someone else's page. */
export function embedCode(link: string, title: string): string {
  const url = new URL(link);
  url.search += url.search ? '&embed=1' : 'embed=1';
  const attributes = `width="800" height="520" allow="fullscreen; screen-wake-lock; clipboard-write"`;
  return `<iframe src="${escaped(url.href)}" title="${escaped(title)}" ${attributes}></iframe>`;
}
