import type { AtRule, Node, Plugin } from 'postcss';
import selectorParser, { type Selector } from 'postcss-selector-parser';
import { ACTIVITIES, ISLANDS } from '../layers.js';

/** The component or activity folder that a stylesheet lives in, if any. Astro scopes a `<style>` by itself. */
export function folderOf(file: string = ''): string | undefined {
  return /src[\\/](?:components|activities)[\\/]([\w-]+)[\\/][^?]*\.css$/.exec(file)?.[1];
}

/** False for a rule nested in another, which inherits its reach, and for a step of an animation. */
export function isOutermost({ parent }: Node): boolean {
  if (!parent || parent.type === 'root') return true;
  return parent.type !== 'rule' && (parent as AtRule).name !== 'keyframes' && isOutermost(parent);
}

function confine(selector: Selector, root: string): void {
  const alreadyInside = selector.first.type === 'class' && selector.first.value === root;
  if (alreadyInside) return;
  const within = selectorParser.pseudo({ value: `:where(.${root},.${root} *)` });
  const pseudoElement = selector.nodes.find(selectorParser.isPseudoElement);
  if (pseudoElement) selector.insertBefore(pseudoElement, within);
  else selector.append(within);
}

/**
 * Keeps each island's rules inside the element that has its folder's name as a class.
 * `:where()` adds no specificity, so the cascade is just as it was written.
 */
export function islandStyles(): Plugin {
  return {
    postcssPlugin: 'island-styles',
    Once(sheet) {
      sheet.walkRules((rule) => {
        const folder = folderOf(rule.source?.input.file);
        if (!folder || ![...ISLANDS, ...ACTIVITIES].includes(folder) || !isOutermost(rule)) return;
        rule.selector = selectorParser((list) =>
          list.each((selector) => confine(selector, folder)),
        ).processSync(rule.selector);
      });
    },
  };
}
