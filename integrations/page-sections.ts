import { parseHTML } from 'linkedom';

export interface Section {
  /** Empty for the opening of a page. */
  readonly anchor: string;
  readonly title: string;
  text: string;
}

const UNSEARCHED = '[data-search-ignore], .in-english, svg, script, style, h1';
const INLINE = /^(A|BDI|EM|KBD|SPAN|STRONG|CODE)$/;

/** A built page's text, cut at each heading that can be linked to. The first part is the opening. */
export function sectionsOf(html: string): Section[] {
  const { document } = parseHTML(html);
  const body = document.querySelector('[data-search-body]');
  if (!body) return [];
  for (const extra of body.querySelectorAll(UNSEARCHED)) {
    extra.remove();
  }
  const summary = document.querySelector('meta[name=description]')!.getAttribute('content');
  const title = document.title.split(' · ')[0]!;
  const sections: Section[] = [{ anchor: '', title, text: `${summary} ` }];

  const read = (node: Node): void => {
    const { nodeName, id, textContent } = node as Element;
    if (node.nodeType === node.TEXT_NODE) sections.at(-1)!.text += textContent;
    else if (/^H[23]$/.test(nodeName) && id) {
      sections.push({ anchor: id, title: textContent!.trim(), text: '' });
    } else {
      node.childNodes.forEach(read);
      if (!INLINE.test(nodeName)) sections.at(-1)!.text += ' ';
    }
  };
  read(body);
  return sections
    .map((section) => ({ ...section, text: section.text.replace(/\s+/g, ' ').trim() }))
    .filter(({ text }) => text);
}
