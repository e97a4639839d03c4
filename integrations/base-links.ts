import type { Root } from 'hast';
import { visit } from 'unist-util-visit';

/** Astro leaves Markdown links alone, so `/rules/` gets the base path here. */
export function rehypeBaseLinks(base: string): (tree: Root) => void {
  return (tree) => {
    visit(tree, 'element', ({ properties }) => {
      if (typeof properties.href === 'string') {
        properties.href = properties.href.replace(/^\/(?!\/)/, base);
      }
    });
  };
}
