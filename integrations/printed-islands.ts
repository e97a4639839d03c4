import type { AstroIntegration } from 'astro';
import type { ElementContent, Root, RootContent } from 'hast';

/** How MDX holds a component that stands by itself. */
interface Tag {
  name?: string;
  attributes?: { name?: string }[];
}

const isHeading = (node: RootContent): boolean =>
  (node.type === 'element' && node.tagName === 'h2') || (node as Tag).name === 'LinkedHeading';

const isIsland = (node: RootContent): boolean => (node as Tag).name === 'Island';

const keepsItsSection = (node: RootContent): boolean =>
  (node as Tag).attributes!.some(({ name }) => name === 'printable' || name === 'aside');

/** Leaves a section off paper when its islands are, so that no heading is printed over nothing. */
function rehypeScreenOnlySections(): (tree: Root) => void {
  return (tree) => {
    const sections: RootContent[][] = [[]];
    for (const node of tree.children) {
      if (isHeading(node)) sections.push([]);
      sections.at(-1)!.push(node);
    }
    tree.children = sections.flatMap((section, index): RootContent[] => {
      const islands = section.filter(isIsland);
      if (index === 0 || islands.length === 0 || islands.some(keepsItsSection)) return section;
      const properties = { className: ['prose', 'screen-only'] };
      return [
        { type: 'element', tagName: 'div', properties, children: section as ElementContent[] },
      ];
    });
  };
}

/** Adds `client:printable`, for an island below the first screen that has to be right on paper. */
export function printedIslands(): AstroIntegration {
  return {
    name: 'printed-islands',
    hooks: {
      'astro:config:setup'({ addClientDirective, updateConfig }) {
        addClientDirective({
          name: 'printable',
          entrypoint: './src/components/guide/client-printable.ts',
        });
        updateConfig({ markdown: { rehypePlugins: [rehypeScreenOnlySections] } });
      },
    },
  };
}
