/**
 * Does to a page what a browser's translator does, into a language that is English in capitals.
 * It stands alone, so that a browser test can send it to the page.
 *
 * Chrome swaps each run of texts for two nested `font` elements. Safari swaps it for a new text.
 * Firefox writes the whole run into the first text, and drops the others.
 */
export function translate([browser, root = document.body]) {
  const page = root.ownerDocument;
  const wrap = (node) => {
    const font = page.createElement('font');
    font.append(node);
    return font;
  };
  const visit = (element) => {
    if (element.matches('script, style, textarea, [translate=no]')) return;
    for (const node of [...element.childNodes]) {
      if (node.nodeType === 1) visit(node);
      if (node.nodeType !== 3 || !node.parentNode || element.localName === 'font') continue;
      let words = node.data;
      for (let next; (next = node.nextSibling)?.nodeType === 3; next.remove()) words += next.data;
      const text = page.createTextNode(words.toUpperCase());
      if (browser === 'Firefox') node.data = text.data;
      else if (browser === 'Safari' || element.closest('svg')) node.replaceWith(text);
      else node.replaceWith(wrap(wrap(text)));
    }
  };
  visit(root);
}

export const TRANSLATORS = ['Chrome', 'Firefox', 'Safari'];
